import { z } from 'zod';
import { type Rules, VARIANT_IDS, VARIANTS } from '../engine/index.js';
import { choice, shape } from '../platform/api/shape.js';
import { VariantId } from './board.dto.js';

const EmptyColumnRule = choice('EmptyColumnRule', 'What an empty column takes.', {
  any: 'Any card.',
  king: 'A King only.',
  none: 'Nothing: it stays empty.',
});

const FoundationStart = choice('FoundationStart', 'What is on the foundations after the deal.', {
  empty: 'Nothing.',
  aces: 'The four Aces.',
  playable: 'The Aces, and every card that fitted as it was dealt.',
});

export const Variant = shape('Variant', 'One set of rules.', {
  id: VariantId,
  name: z.string().describe('Its name, for players.'),
  cells: z.int().describe('How many free cells it has.'),
  emptyColumn: EmptyColumnRule.describe('What an empty column takes.'),
  runs: z.boolean().describe('Whether a run moves as one move.'),
  takeBack: z.boolean().describe('Whether a card may come back from a foundation.'),
  foundationStart: FoundationStart.describe('What is on the foundations after the deal.'),
  howToPlay: z.string().describe('The rules in a paragraph of plain text.'),
  tips: z.array(z.string()).describe('Advice on strategy, a sentence or two each.'),
});
export type Variant = z.infer<typeof Variant>;

/** The sentences whose condition holds. Written from the rules, so that a new variant needs no prose. */
function sentences(...candidates: (string | false)[]): string[] {
  return candidates.filter((sentence) => sentence !== false);
}

function howToPlay({ cells, emptyColumn, runs, takeBack, foundationStart }: Rules): string {
  return sentences(
    'Move all 52 cards to the four foundations, each built up in one suit from Ace to King.',
    foundationStart === 'aces' && 'The Aces start there.',
    foundationStart === 'playable' && 'The Aces start there, with any card that fitted as it was dealt.',
    'Only the uncovered end of a column is in play. A card goes on a card one rank higher, of any suit.',
    emptyColumn === 'any' ? 'An empty column takes any card.' : 'An empty column takes only a King.',
    cells === 1 && 'The free cell holds any one card.',
    cells > 1 && `Each of the ${cells} free cells holds any one card.`,
    runs
      ? 'A descending run moves in one go if there is room to move it card by card: each empty column doubles its length.'
      : 'Cards move one at a time.',
    takeBack
      ? 'The top card of a foundation may come back to a column.'
      : 'A card on a foundation stays there.',
  ).join(' ');
}

function tips({ cells, emptyColumn, takeBack, foundationStart }: Rules): string[] {
  return sentences(
    foundationStart === 'empty'
      ? 'Find the Aces and 2s before you move, and plan how to dig them out.'
      : 'Find the 2s and 3s before you move, and plan how to dig them out.',
    emptyColumn === 'any'
      ? 'Empty a column early, and fill it only when you can see how to empty it again.'
      : 'A King moves only to an empty column or home, so clear a column for each King that buries low cards.',
    cells > 0 && 'Put a card in a free cell only when you know how it will get out.',
    takeBack
      ? 'Use the foundations as storage: send a card home to get past it, and take it back to build on.'
      : 'Raise the foundations evenly. A card sent home too soon cannot hold the rank below it.',
    'Avoid building on a column that still hides a lower card.',
  );
}

export const ALL_VARIANTS: readonly Variant[] = VARIANT_IDS.map((id) => {
  const { name, cells, emptyColumn, runs, takeBack, foundationStart } = VARIANTS[id];
  const rules = { cells, emptyColumn, runs, takeBack, foundationStart };
  return { id, name, ...rules, howToPlay: howToPlay(VARIANTS[id]), tips: tips(VARIANTS[id]) };
});
