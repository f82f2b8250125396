import { Badge, Button, Checkbox, Group, Menu, Paper, TextInput } from '@mantine/core';
import { useDebouncedState, useInputState } from '@mantine/hooks';
import { ChevronDown, Search, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Player } from '../../sdk/index.js';
import { api } from '../api.js';
import { download } from '../download.js';
import { openDialog } from '../parts/dialog.js';
import { useDownload } from '../parts/download-button.js';
import { PagedTable } from '../parts/paged-table.js';
import { Screen } from '../parts/screen.js';
import { BlockedWords } from './blocked-words.js';
import { confirmBan, confirmDelete } from './confirmations.js';
import { Rename } from './rename.js';

const TYPING_PAUSE_MS = 300;

export function Players(): ReactElement {
  const [search, setSearch] = useDebouncedState('', TYPING_PAUSE_MS);
  const [onlyBanned, setOnlyBanned] = useInputState(false);
  const filter = { search: search || undefined, banned: onlyBanned || undefined };
  const words = (
    <Button variant="default" onClick={() => openDialog('Blocked words', <BlockedWords />)}>
      Blocked words
    </Button>
  );

  return (
    <Screen title="Players" about="Find somebody by any part of their name." tools={words}>
      <Group>
        <TextInput
          type="search"
          aria-label="Search by name"
          placeholder="Search by name"
          leftSection={<Search size={16} />}
          maxLength={64}
          w={340}
          onChange={({ target }) => setSearch(target.value.trim())}
        />
        <Checkbox label="Only banned players" checked={onlyBanned} onChange={setOnlyBanned} />
      </Group>
      <Paper px="md" py="xs">
        <PagedTable
          queryKey={['players', filter]}
          read={(page) => api.listPlayers({ ...filter, ...page })}
          columns={{
            Name: ({ displayName, banned, nameLocked }) => (
              <Group gap={6}>
                <bdi>{displayName}</bdi>
                {banned && <Badge color="red">Banned</Badge>}
                {nameLocked && <Badge color="gray">Name locked</Badge>}
              </Group>
            ),
            Account: ({ kind, externalId }) => (
              <bdi>{externalId ?? (kind === 'guest' ? 'Guest' : 'Member')}</bdi>
            ),
          }}
          actions={(player) => <Manage {...player} />}
          empty={{
            icon: <Users />,
            title: search || onlyBanned ? 'No player matches' : 'Nobody has played yet',
          }}
        />
      </Paper>
    </Screen>
  );
}

function Manage(player: Player): ReactElement {
  const { id, displayName, banned } = player;
  const exporting = useDownload(async () =>
    download(`${displayName}.json`, 'application/json', JSON.stringify(await api.exportPlayer(id), null, 2)),
  );
  return (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button
          variant="default"
          size="xs"
          rightSection={<ChevronDown size={14} />}
          loading={exporting.isPending}
        >
          Manage
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item
          onClick={() =>
            openDialog(
              <>
                Rename <bdi>{displayName}</bdi>
              </>,
              <Rename {...player} />,
            )
          }
        >
          Rename or lock the name
        </Menu.Item>
        <Menu.Item onClick={() => confirmBan(player)}>{banned ? 'Lift the ban' : 'Ban'}</Menu.Item>
        <Menu.Item onClick={() => exporting.mutate()}>Export their data</Menu.Item>
        <Menu.Item color="red.9" onClick={() => confirmDelete(player)}>
          Delete
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
