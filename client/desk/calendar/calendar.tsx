import { ActionIcon, Button, EmptyState, NativeSelect, Paper } from '@mantine/core';
import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { formatDate } from '../../common/format.js';
import type { VariantId } from '../../sdk/index.js';
import { GAME_OPTIONS } from '../boards/variants.js';
import { Failure, Loaded } from '../parts/loaded.js';
import { Screen } from '../parts/screen.js';
import { addDays, shortDate, today } from '../time.js';
import { GameWeek } from './game-week.js';
import { useDealing, useWeek, WEEK } from './use-week.js';

export function Calendar(): ReactElement {
  const [from, setFrom] = useState(today);
  const [added, setAdded] = useState<VariantId[]>([]);
  const week = useWeek(from);
  // A site keeps no list of its games: they are those that have had a daily board lately.
  const lately = useWeek(addDays(today(), 1 - WEEK));
  const inUse = new Set([
    ...added,
    ...[week, lately].flatMap(({ data = [] }) => data.map((daily) => daily.variant)),
  ]);
  const games = GAME_OPTIONS.map(({ value }) => value).filter((variant) => inUse.has(variant));
  const dealing = useDealing(from, games, week.data);

  const tools = (
    <>
      <NativeSelect
        aria-label="Add a game"
        w={150}
        value=""
        data={[{ value: '', label: 'Add a game…' }, ...GAME_OPTIONS.filter(({ value }) => !inUse.has(value))]}
        onChange={({ target }) => setAdded([...added, target.value as VariantId])}
      />
      <ActionIcon
        variant="default"
        size={36}
        aria-label="Previous week"
        data-repeats
        onClick={() => setFrom(addDays(from, -WEEK))}
      >
        <ChevronLeft size={18} />
      </ActionIcon>
      <Button variant="default" onClick={() => setFrom(today())}>
        Today
      </Button>
      <ActionIcon
        variant="default"
        size={36}
        aria-label="Next week"
        data-repeats
        onClick={() => setFrom(addDays(from, WEEK))}
      >
        <ChevronRight size={18} />
      </ActionIcon>
    </>
  );

  return (
    <Screen
      title="Calendar"
      about={`Daily boards from ${shortDate(from)} to ${formatDate(addDays(from, WEEK - 1))}`}
      tools={tools}
    >
      {dealing.error && <Failure error={dealing.error} retry={dealing.refetch} />}
      <Loaded query={week}>
        {(boards) =>
          games.length > 0 ? (
            games.map((variant) => <GameWeek key={variant} variant={variant} from={from} boards={boards} />)
          ) : (
            <Paper p="xl">
              <EmptyState
                variant="light"
                icon={<CalendarDays />}
                title="No daily boards yet"
                description="Add a game above to see and choose its boards."
              />
            </Paper>
          )
        }
      </Loaded>
    </Screen>
  );
}
