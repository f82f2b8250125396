import { Medal } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDuration } from '../../common/format.js';
import type { Challenge, PageQuery, Page, Standing } from '../../sdk/index.js';
import { allPages, api } from '../api.js';
import { downloadCsv } from '../download.js';
import { DownloadButton } from '../parts/download-button.js';
import { PagedTable } from '../parts/paged-table.js';
import { Section } from '../parts/screen.js';

export const REFRESH_MS = 10_000;

export function Standings({ id, name, status }: Challenge): ReactElement {
  const read = (page: PageQuery): Promise<Page<Standing>> => api.getChallengeLeaderboard(id, page);

  async function save(): Promise<void> {
    const standings = await allPages(read);
    downloadCsv(name, [
      ['Rank', 'Player', 'Wins', 'Assisted wins', 'Moves', 'Seconds'],
      ...standings.map((row) => [
        row.rank,
        row.displayName,
        row.wins,
        row.assistedWins,
        row.rankedMoves,
        row.seconds,
      ]),
    ]);
  }

  return (
    <Section
      title="Standings"
      about={status === 'open' && 'They update by themselves.'}
      tools={<DownloadButton save={save}>Download CSV</DownloadButton>}
    >
      <PagedTable
        queryKey={['standings', id, status]}
        read={read}
        refetchInterval={status === 'open' && REFRESH_MS}
        columns={{
          Rank: (row) => row.rank,
          Player: (row) => <bdi>{row.displayName}</bdi>,
          Wins: (row) => `${row.wins}${row.assistedWins > 0 ? ` (${row.assistedWins} assisted)` : ''}`,
          Moves: (row) => row.rankedMoves,
          Time: (row) => formatDuration(row.seconds),
        }}
        empty={{ icon: <Medal />, title: 'Nobody has won a round' }}
      />
    </Section>
  );
}
