import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api } from '../api.js';
import { openDialog } from '../parts/dialog.js';
import { Loaded } from '../parts/loaded.js';
import { playersLine } from './lines.js';
import { Replay } from './replay.js';
import { isHeld, SIGNALS } from './signals.js';
import { confirmReinstate, confirmVoid, describeContest, describeResult, Ruling } from './win.js';

export function ReplayButton({ gameId, name }: { gameId: string; name?: string | null }): ReactElement {
  const open = (): void =>
    openDialog(
      <>
        A win by <bdi>{name}</bdi>
      </>,
      <ReplayDialog gameId={gameId} />,
      900,
    );
  return (
    <Button variant="default" size="xs" onClick={open}>
      Replay
    </Button>
  );
}

function ReplayDialog({ gameId }: { gameId: string }): ReactElement {
  const win = useQuery({
    queryKey: ['win', gameId],
    async queryFn() {
      const game = await api.getGame(gameId);
      return { game, line: await playersLine(game) };
    },
    gcTime: 0,
  });
  return (
    <Loaded query={win}>
      {({ game, line }) => (
        <Stack gap="sm">
          <Group gap="xs">
            <Text size="sm">
              {describeContest(game)} · {describeResult(game)}
            </Text>
            <Ruling {...game} />
          </Group>
          <Replay game={game} line={line} />
          <Group align="flex-end">
            <Stack gap={4} mr="auto">
              {game.signals?.map((signal) => (
                <Text key={signal} size="sm">
                  <Badge component="span" color="grape">
                    {SIGNALS[signal].name}
                  </Badge>{' '}
                  {SIGNALS[signal].meaning}
                </Text>
              ))}
            </Stack>
            {(game.voided || isHeld(game)) && (
              <Button variant="default" onClick={() => confirmReinstate(game)}>
                Reinstate
              </Button>
            )}
            {!game.voided && (
              <Button color="red" onClick={() => confirmVoid(game)}>
                Void
              </Button>
            )}
          </Group>
        </Stack>
      )}
    </Loaded>
  );
}
