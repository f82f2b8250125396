import { BarChart, LineChart } from '@mantine/charts';
import { EmptyState, NativeSelect, SimpleGrid, Title } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { ChartLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { gameName } from '../boards/variants.js';
import { DownloadButton } from '../parts/download-button.js';
import { Figures } from '../parts/figures.js';
import { Loaded } from '../parts/loaded.js';
import { Section } from '../parts/screen.js';
import { shortDate } from '../time.js';
import { downloadPeriod, loadPeriod, type Period, total } from './period.js';

const LENGTHS = ['7', '30', '90', '365'].map((value) => ({ value, label: `Last ${value} days` }));
/** For the most played games. More colours than these could not be told apart. */
const COLOURS = ['felt.7', 'blue.7', 'orange.6', 'grape.6', 'yellow.5'];
const CHART = {
  h: 260,
  dataKey: 'day',
  withLegend: true,
  xAxisProps: { minTickGap: 24 },
  yAxisProps: { allowDecimals: false, width: 44 },
};

export function OverTime(): ReactElement {
  const [length, setLength] = useInputState('30');
  const period = useQuery({ queryKey: ['period', length], queryFn: () => loadPeriod(Number(length)) });
  const tools = (
    <>
      <NativeSelect aria-label="Period" data={LENGTHS} value={length} onChange={setLength} />
      <DownloadButton save={() => downloadPeriod(Number(length))}>Download CSV</DownloadButton>
    </>
  );
  return (
    <Section
      title="Over time"
      about="Up to today so far. A returning player has played on an earlier day."
      tools={tools}
    >
      <Loaded query={period}>
        {(loaded) =>
          loaded.days.length > 0 ? (
            <Charts {...loaded} />
          ) : (
            <EmptyState py="xl" variant="light" icon={<ChartLine />} title="Nobody played in these days" />
          )
        }
      </Loaded>
    </Section>
  );
}

function Charts(period: Period): ReactElement {
  const { dates, days, players, returningPlayers } = period;
  const data = dates.map((date) => ({
    day: shortDate(date),
    players: 0,
    returningPlayers: 0,
    ...days.find((day) => day.date === date),
  }));
  const series = [
    { name: 'players', label: 'Players', color: 'felt.7' },
    { name: 'returningPlayers', label: 'Returning players', color: 'orange.7', strokeDasharray: '6 3' },
  ];
  return (
    <>
      <Figures
        figures={{
          'Different players': players,
          'Returning players': returningPlayers,
          Games: total(days, 'played'),
          Wins: total(days, 'won'),
        }}
      />
      <div>
        <Title order={3} size="h5">
          Players each day
        </Title>
        <LineChart {...CHART} data={data} series={series} curveType="linear" withDots={false} />
      </div>
      <SimpleGrid cols={{ base: 1, lg: 2 }}>
        <ByGame title="Games each day" count="played" period={period} />
        <ByGame title="Wins each day" count="won" period={period} />
      </SimpleGrid>
    </>
  );
}

function ByGame({
  title,
  count,
  period,
}: {
  title: string;
  count: 'played' | 'won';
  period: Period;
}): ReactElement {
  const { dates, byGame, games } = period;
  const groups = games
    .slice(0, COLOURS.length)
    .map((game, index) => ({ name: gameName(game), color: COLOURS[index], games: [game] }));
  const others = games.slice(COLOURS.length);
  if (others.length > 0) groups.push({ name: 'Other games', color: 'gray.5', games: others });

  const data = dates.map((date) => {
    const rows = byGame.filter((row) => row.date === date);
    const sums = groups.map((group) => [
      group.name,
      total(
        rows.filter(({ variant }) => group.games.includes(variant)),
        count,
      ),
    ]);
    return { day: shortDate(date), ...Object.fromEntries(sums) };
  });
  return (
    <div>
      <Title order={3} size="h5">
        {title}
      </Title>
      <BarChart {...CHART} type="stacked" data={data} series={groups} />
    </div>
  );
}
