import { SimpleGrid, Text } from '@mantine/core';
import type { ReactElement } from 'react';

/** A row of large figures under their names. */
export function Figures({ figures }: { figures: Record<string, number | string | null> }): ReactElement {
  return (
    <SimpleGrid component="dl" cols={{ base: 2, md: Object.keys(figures).length }} m={0}>
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <Text component="dt" size="sm" c="dimmed">
            {name}
          </Text>
          <Text component="dd" fz={28} fw={600} lh={1.2}>
            {value?.toLocaleString('en-GB') ?? '–'}
          </Text>
        </div>
      ))}
    </SimpleGrid>
  );
}
