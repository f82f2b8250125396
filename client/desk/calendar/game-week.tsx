import { Badge, Button, SimpleGrid } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Daily, VariantId } from '../../sdk/index.js';
import { BoardCard } from '../boards/board-card.js';
import { gameName } from '../boards/variants.js';
import { openDialog } from '../parts/dialog.js';
import { Section } from '../parts/screen.js';
import { datesFrom, dayName, today } from '../time.js';
import { PickBoards } from './pick-boards.js';
import { WEEK } from './use-week.js';

interface Props {
  variant: VariantId;
  from: string;
  boards: Daily[];
}

export function GameWeek({ variant, from, boards }: Props): ReactElement {
  const dates = datesFrom(from, WEEK);

  /** Today's board may have been played, so only later ones can change. */
  function pickButton(label: string, wanted: string[]): ReactElement | null {
    const coming = wanted.filter((date) => date > today());
    if (coming.length === 0) return null;
    const open = (): void =>
      openDialog(`Pick ${gameName(variant)} boards`, <PickBoards variant={variant} dates={coming} />);
    return (
      <Button variant="default" onClick={open}>
        {label}
      </Button>
    );
  }

  function day(date: string): ReactElement {
    const daily = boards.find((each) => each.variant === variant && each.date === date);
    const name = date === today() ? 'Today' : dayName(date);
    if (!daily) {
      return (
        <div key={date} className="board-card">
          <span className="caption">{name}</span>
          <span className="board blank">{date < today() ? 'No board' : 'Dealing…'}</span>
        </div>
      );
    }
    const caption = (
      <>
        {name}{' '}
        {daily.scheduled && (
          <Badge component="span" size="sm" px={6} fz={11}>
            Picked
          </Badge>
        )}
      </>
    );
    return (
      <BoardCard
        key={date}
        deal={daily.deal}
        date={date}
        caption={caption}
        action={pickButton('Pick another', [date])}
      />
    );
  }

  return (
    <Section title={gameName(variant)} tools={pickButton('Plan the week', dates)}>
      <SimpleGrid cols={{ base: 2, xs: 4, lg: WEEK }} spacing="sm">
        {dates.map(day)}
      </SimpleGrid>
    </Section>
  );
}
