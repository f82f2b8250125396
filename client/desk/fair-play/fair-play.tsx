import { Badge, Group, NativeSelect, Paper } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../api.js';
import { PagedTable } from '../parts/paged-table.js';
import { Screen } from '../parts/screen.js';
import { ReplayButton } from './replay-dialog.js';
import { type Signal, SIGNALS } from './signals.js';
import { describeContest, describeResult, Ruling } from './win.js';

const FILTERS = [
  { value: 'any', label: 'Any signal' },
  ...Object.entries(SIGNALS).map(([value, { name }]) => ({ value, label: name })),
];

export function FairPlay(): ReactElement {
  const [signal, setSignal] = useInputState<Signal | 'any'>('any');
  return (
    <Screen
      title="Fair play"
      about="Ranked wins that look unusual. A signal is evidence, not proof: watch the replay first."
      tools={<NativeSelect aria-label="Signal" data={FILTERS} value={signal} onChange={setSignal} />}
    >
      <Paper px="md" py="xs">
        <PagedTable
          queryKey={['wins', signal]}
          read={(page) => api.listGames({ signal, ...page })}
          columns={{
            Player: (game) => <bdi>{game.displayName}</bdi>,
            Board: describeContest,
            Result: describeResult,
            Signals: ({ signals }) => (
              <Group gap={4}>
                {signals?.map((each) => (
                  <Badge key={each} color="grape">
                    {SIGNALS[each].name}
                  </Badge>
                ))}
              </Group>
            ),
            Status: (game) => <Ruling {...game} />,
          }}
          actions={({ id, displayName }) => <ReplayButton gameId={id} name={displayName} />}
          empty={{
            icon: <Scale />,
            title: 'No win has a signal',
            description: 'Somebody who copies an answer by hand, at a human pace, may leave none.',
          }}
        />
      </Paper>
    </Screen>
  );
}
