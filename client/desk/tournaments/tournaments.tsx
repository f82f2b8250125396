import { Anchor, Button, Paper } from '@mantine/core';
import { Plus, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../api.js';
import { openDialog } from '../parts/dialog.js';
import { PagedTable } from '../parts/paged-table.js';
import { Screen } from '../parts/screen.js';
import { moment } from '../time.js';
import { NewTournament } from './new-tournament.js';
import { Status, Tournament } from './tournament.js';

export function Tournaments({ id }: { id?: string }): ReactElement {
  if (id) return <Tournament id={id} />;
  const create = (
    <Button
      leftSection={<Plus size={16} />}
      onClick={() => openDialog('New tournament', <NewTournament />, 560)}
    >
      New tournament
    </Button>
  );
  return (
    <Screen title="Tournaments" about="Some boards, a time to play them in, and standings." tools={create}>
      <Paper px="md" py="xs">
        <PagedTable
          queryKey={['tournaments']}
          read={(page) => api.listChallenges(page)}
          columns={{
            Name: (row) => (
              <Anchor href={`#tournaments/${row.id}`} size="sm" fw={600}>
                <bdi>{row.name}</bdi>
              </Anchor>
            ),
            Status: (row) => <Status status={row.status} />,
            Starts: (row) => moment(row.startsAt),
            Ends: (row) => moment(row.endsAt),
            Rounds: (row) => row.rounds.length,
          }}
          empty={{
            icon: <Trophy />,
            title: 'No tournaments yet',
            description: 'Start one for all members, or only for those you invite.',
          }}
        />
      </Paper>
    </Screen>
  );
}
