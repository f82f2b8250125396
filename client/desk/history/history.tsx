import { Paper } from '@mantine/core';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../api.js';
import { PagedTable } from '../parts/paged-table.js';
import { Screen } from '../parts/screen.js';
import { moment } from '../time.js';
import { Deed } from './deed.js';

export function History(): ReactElement {
  return (
    <Screen title="History" about="Who did what, and why. The newest is first.">
      <Paper px="md" py="xs">
        <PagedTable
          queryKey={['history']}
          read={(page) => api.listAudit(page)}
          columns={{
            When: ({ at }) => moment(at),
            Who: ({ actor, keyId }) => <bdi>{keyId ? actor : "The site's own program"}</bdi>,
            What: (entry) => <Deed {...entry} />,
            Why: ({ reason }) => reason && <bdi>{reason}</bdi>,
          }}
          empty={{ icon: <ScrollText />, title: 'Nothing has been changed yet' }}
        />
      </Paper>
    </Screen>
  );
}
