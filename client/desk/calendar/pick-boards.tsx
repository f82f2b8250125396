import { NativeSelect, SimpleGrid, Text } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { plural } from '../../common/format.js';
import type { VariantId } from '../../sdk/index.js';
import { api } from '../api.js';
import { ANY_BOARD, boardKinds } from '../boards/board-kinds.js';
import { ActionForm } from '../parts/action-form.js';
import { dayName } from '../time.js';

const KEEP = 'No change';

export function PickBoards({ variant, dates }: { variant: VariantId; dates: string[] }): ReactElement {
  const kinds = boardKinds(variant);
  const firstChoice = dates.length === 1 ? ANY_BOARD : KEEP;
  const [chosen, choose] = useSetState(Object.fromEntries(dates.map((date) => [date, firstChoice])));

  async function act(): Promise<string> {
    const changing = dates.filter((date) => chosen[date] !== KEEP);
    for (const date of changing) {
      await api.scheduleDaily(variant, date, kinds[chosen[date]]);
      // If a later day fails, another try leaves this one alone.
      choose({ [date]: KEEP });
    }
    return changing.length > 0 ? `${plural(changing.length, 'new board')} picked.` : 'Nothing was changed.';
  }

  return (
    <ActionForm verb="Pick" act={act}>
      <Text size="sm">Every board can be won. A new one replaces the day's board for good.</Text>
      <SimpleGrid cols={Math.min(dates.length, 2)}>
        {dates.map((date) => (
          <NativeSelect
            key={date}
            label={dayName(date)}
            data={[KEEP, ...Object.keys(kinds)]}
            value={chosen[date]}
            onChange={({ target }) => choose({ [date]: target.value })}
          />
        ))}
      </SimpleGrid>
    </ActionForm>
  );
}
