import { BarChart } from '@mantine/charts';
import { NativeSelect, TextInput } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { Medal } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { formatDuration } from '../../common/format.js';
import type { DailySummary, Leaderboard, PageQuery, VariantId } from '../../sdk/index.js';
import { allPages, api } from '../api.js';
import { GAME_OPTIONS, gameName } from '../boards/variants.js';
import { downloadCsv } from '../download.js';
import { ReplayButton } from '../fair-play/replay-dialog.js';
import { DownloadButton } from '../parts/download-button.js';
import { Figures } from '../parts/figures.js';
import { Loaded } from '../parts/loaded.js';
import { PagedTable } from '../parts/paged-table.js';
import { Section } from '../parts/screen.js';
import { addDays, today } from '../time.js';

const MOST_BARS = 30;

/** Of yesterday's and today's daily boards, the one that most people played. */
async function busiestDaily(): Promise<{ variant: VariantId; date: string }> {
  const rows = await allPages((page) => api.getSiteStats({ from: addDays(today(), -1), ...page }));
  const [busiest] = rows.filter((row) => row.dailyPlayed > 0).sort((a, b) => b.dailyPlayed - a.dailyPlayed);
  return busiest ?? { variant: 'streets-and-alleys', date: today() };
}

export function OneDaily(): ReactElement {
  const first = useQuery({ queryKey: ['busiest daily'], queryFn: busiestDaily });
  return (
    <Loaded query={first}>{({ variant, date }) => <DailySection variant={variant} date={date} />}</Loaded>
  );
}

function DailySection(first: { variant: VariantId; date: string }): ReactElement {
  const [variant, setVariant] = useInputState(first.variant);
  const [date, setDate] = useState(first.date);
  const summary = useQuery({
    queryKey: ['summary', variant, date],
    queryFn: () => api.getDailySummary(variant, { date }),
  });
  const read = (page: PageQuery): Promise<Leaderboard> => api.getLeaderboard(variant, { date, ...page });

  async function save(): Promise<void> {
    const winners = await allPages(read);
    downloadCsv(`${gameName(variant)} ${date}`, [
      ['Rank', 'Player', 'Moves', 'Seconds', 'Assisted'],
      ...winners.map((row) => [
        row.rank,
        row.displayName,
        row.rankedMoves,
        row.seconds,
        row.assisted ? 'yes' : 'no',
      ]),
    ]);
  }

  const tools = (
    <>
      <NativeSelect aria-label="Game" data={GAME_OPTIONS} value={variant} onChange={setVariant} />
      <TextInput
        aria-label="Date"
        type="date"
        required
        min="2000-01-01"
        max={today()}
        defaultValue={date}
        onChange={({ target }) => target.validity.valid && setDate(target.value)}
      />
      <DownloadButton save={save}>Download winners</DownloadButton>
    </>
  );

  return (
    <Section title="One daily board" tools={tools}>
      <Loaded query={summary}>
        {(loaded) => (
          <>
            <Figures
              figures={{
                Started: loaded.started,
                Won: loaded.won,
                Par: loaded.par,
                'Median moves': loaded.medianMoves,
                'Median time': loaded.medianSeconds === null ? null : formatDuration(loaded.medianSeconds),
              }}
            />
            {loaded.won > 0 && <Spread {...loaded} />}
            <PagedTable
              queryKey={['winners', variant, date]}
              read={(page) => read({ limit: 10, ...page })}
              columns={{
                Rank: (row) => row.rank,
                Player: (row) => <bdi>{row.displayName}</bdi>,
                Moves: (row) => `${row.rankedMoves}${row.assisted ? ' (assisted)' : ''}`,
                Time: (row) => formatDuration(row.seconds),
              }}
              actions={({ gameId, displayName }) =>
                gameId && <ReplayButton gameId={gameId} name={displayName} />
              }
              empty={{ icon: <Medal />, title: 'Nobody has won this board' }}
            />
          </>
        )}
      </Loaded>
    </Section>
  );
}

/** How many won in each number of moves. A wide spread is put in bands, of which one starts at par. */
function Spread({ moves, par }: DailySummary): ReactElement {
  const origin = par ?? moves[0].moves;
  const [fewest, most] = [Math.min(origin, moves[0].moves), Math.max(origin, moves.at(-1)!.moves)];
  const width = Math.ceil((most - fewest + 1) / MOST_BARS);
  const bandOf = (count: number): number => Math.floor((count - origin) / width);
  const nameOf = (band: number): string => {
    const start = origin + band * width;
    return width === 1 ? String(start) : `${start}–${start + width - 1}`;
  };
  const data = Array.from({ length: bandOf(most) - bandOf(fewest) + 1 }, (_, index) => ({
    moves: nameOf(bandOf(fewest) + index),
    Winners: 0,
  }));
  for (const row of moves) data[bandOf(row.moves) - bandOf(fewest)].Winners += row.players;

  return (
    <BarChart
      h={240}
      data={data}
      dataKey="moves"
      series={[{ name: 'Winners', color: 'felt.7' }]}
      maxBarWidth={48}
      xAxisLabel="Moves"
      yAxisLabel="Winners"
      yAxisProps={{ allowDecimals: false, width: 44, padding: { top: 28 } }}
      referenceLines={
        par ? [{ x: nameOf(0), label: `Par ${par}`, color: 'red.9', labelPosition: 'insideTopLeft' }] : []
      }
    />
  );
}
