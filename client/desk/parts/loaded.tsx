import { Alert, Button, Group, Loader, Stack, Text } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { type ReactElement, type ReactNode, useState } from 'react';
import { explain } from '../api.js';

const PATIENCE_MS = 6000;

/** Says so once it has been on the page for longer than a request should take. */
export function Stalled(): ReactElement {
  const [isLate, setLate] = useState(false);
  useTimeout(() => setLate(true), PATIENCE_MS, { autoInvoke: true });
  return (
    <Text role="status" size="sm" c="dimmed">
      {isLate && 'This is taking longer than usual. Still trying…'}
    </Text>
  );
}

export function Failure({ error, retry }: { error: Error; retry: () => unknown }): ReactElement {
  return (
    <Alert color="red" my="xs">
      <Group justify="space-between">
        {explain(error)}
        <Button size="xs" color="red" onClick={() => void retry()}>
          Try again
        </Button>
      </Group>
    </Alert>
  );
}

interface Props<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** A query's data, or why it is not here. What was loaded before a failure stays in view. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactElement {
  const { data, error, refetch } = query;
  return (
    <>
      {error && <Failure error={error} retry={refetch} />}
      {data !== undefined && children(data)}
      {data === undefined && !error && (
        <Stack align="center" py="xl">
          <Loader role="progressbar" aria-label="Loading" />
          <Stalled />
        </Stack>
      )}
    </>
  );
}
