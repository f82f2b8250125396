import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  about?: ReactNode;
  /** Buttons and filters, beside the title. */
  tools?: ReactNode;
  children: ReactNode;
}

function Heading({ title, about, tools, order }: Omit<Props, 'children'> & { order: 1 | 2 }): ReactElement {
  return (
    <Group justify="space-between" gap="sm">
      <div>
        <Title order={order} size={order === 1 ? 'h1' : 'h4'} dir="auto">
          {title}
        </Title>
        <Text c="dimmed" size={order === 1 ? 'md' : 'sm'}>
          {about}
        </Text>
      </div>
      {tools && <Group gap="xs">{tools}</Group>}
    </Group>
  );
}

export function Screen({ children, ...heading }: Props): ReactElement {
  return (
    <Stack gap="lg" maw={1280} mx="auto">
      <Heading order={1} {...heading} />
      {children}
    </Stack>
  );
}

export function Section({ children, ...heading }: Props): ReactElement {
  return (
    <Paper component="section" aria-label={heading.title} p="md" miw={0}>
      <Stack>
        <Heading order={2} {...heading} />
        {children}
      </Stack>
    </Paper>
  );
}
