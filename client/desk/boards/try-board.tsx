import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { createElement, type ReactElement } from 'react';
import { api } from '../api.js';
import { Loaded } from '../parts/loaded.js';

export function TryBoard({ dealId }: { dealId: string }): ReactElement {
  const trial = useQuery({
    queryKey: ['trial', dealId],
    queryFn: () => api.createTrial({ dealId }),
    // One game for as long as the dialog is open, and a new one the next time.
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Stack gap="xs">
      <Text size="sm" c="dimmed">
        This is what players will get. Your game counts in no ranking or statistic.
      </Text>
      <Loaded query={trial}>
        {({ token, game }) =>
          createElement('castellan-game', { token, deal: dealId, variant: game.variant, theme: 'light' })
        }
      </Loaded>
    </Stack>
  );
}
