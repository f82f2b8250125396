import { Anchor, Badge, Button, Code, Group, SimpleGrid, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { Challenge } from '../../sdk/index.js';
import { api } from '../api.js';
import { BoardCard } from '../boards/board-card.js';
import { gameName } from '../boards/variants.js';
import { confirm } from '../parts/action-form.js';
import { openDialog } from '../parts/dialog.js';
import { Loaded } from '../parts/loaded.js';
import { Screen, Section } from '../parts/screen.js';
import { moment } from '../time.js';
import { EditTournament } from './edit-tournament.js';
import { Invite } from './invite.js';
import { REFRESH_MS, Standings } from './standings.js';

const STATUSES = {
  upcoming: { children: 'Not started', color: 'blue' },
  open: { children: 'Running', color: 'felt' },
  ended: { children: 'Ended', color: 'gray' },
};

export function Status({ status }: Pick<Challenge, 'status'>): ReactElement {
  return <Badge component="span" {...STATUSES[status]} />;
}

export function Tournament({ id }: { id: string }): ReactElement {
  const query = useQuery({
    queryKey: ['tournament', id],
    queryFn: () => api.getChallenge(id),
    refetchInterval: REFRESH_MS,
  });
  return (
    <>
      <Text maw={1280} mx="auto" mb="xs">
        <Anchor href="#tournaments" size="sm" underline="always">
          All tournaments
        </Anchor>
      </Text>
      <Loaded query={query}>{(tournament) => <Details {...tournament} />}</Loaded>
    </>
  );
}

function Details(tournament: Challenge): ReactElement {
  const { name, description, status, startsAt, endsAt, entry, hints, rounds } = tournament;
  const about = (
    <>
      <Status status={status} /> {moment(startsAt)} to {moment(endsAt)} ·{' '}
      {entry === 'invited' ? 'By invitation' : 'Open to all members'} · {hints ? 'Hints allowed' : 'No hints'}
    </>
  );
  return (
    <Screen title={name} about={about} tools={<Tools {...tournament} />}>
      {description && <Text dir="auto">{description}</Text>}
      <Standings {...tournament} />
      <Section title="Rounds">
        <SimpleGrid cols={{ base: 2, xs: 3, lg: 5 }} spacing="sm">
          {rounds.map(
            ({ number, variant, deal }) =>
              deal && <BoardCard key={number} deal={deal} caption={`${number}. ${gameName(variant)}`} />,
          )}
        </SimpleGrid>
      </Section>
    </Screen>
  );
}

function Tools(tournament: Challenge): ReactElement {
  const { id, name, status, entry, startsAt } = tournament;

  const embed = (): void =>
    openDialog(
      'Put it on your site',
      <>
        <Text size="sm" mb="xs">
          Send your programmer this line, for the page on which it will be played.
        </Text>
        <Code>{`<castellan-game challenge="${id}"></castellan-game>`}</Code>
      </>,
    );

  const end = (): void =>
    confirm({
      title: (
        <>
          End <bdi>{name}</bdi> now?
        </>
      ),
      consequence:
        'No more wins will count, and players will be able to see the answers. It cannot be reopened.',
      verb: 'End the tournament',
      isDangerous: true,
      async act() {
        // The server takes any time in the past for its own now.
        await api.updateChallenge(id, { endsAt: startsAt });
        return 'The tournament has ended.';
      },
    });

  const remove = (): void =>
    confirm({
      title: (
        <>
          Delete <bdi>{name}</bdi>?
        </>
      ),
      consequence: 'Its rounds, invitations and standings go with it. This cannot be undone.',
      verb: 'Delete for good',
      isDangerous: true,
      async act() {
        await api.deleteChallenge(id);
        location.hash = 'tournaments';
        return 'The tournament has been deleted.';
      },
    });

  return (
    <Group gap="xs">
      {status !== 'ended' && (
        <>
          {entry === 'invited' && (
            <Button onClick={() => openDialog('Invite players', <Invite id={id} />)}>Invite</Button>
          )}
          <Button
            variant="default"
            onClick={() => openDialog('Extend or edit', <EditTournament {...tournament} />, 560)}
          >
            Extend or edit
          </Button>
          <Button variant="default" onClick={embed}>
            Put it on your site
          </Button>
        </>
      )}
      <Button variant="default" c="red" onClick={status === 'open' ? end : remove}>
        {status === 'open' ? 'End now' : 'Delete'}
      </Button>
    </Group>
  );
}
