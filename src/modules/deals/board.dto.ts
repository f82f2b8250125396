import { z } from 'zod';
import { type Card, KING, parseCard, type Suit, SUITS } from '../../core/cards/cards.js';
import type { Pile } from '../../core/cards/piles.js';
import type { Board as EngineBoard, Move as EngineMove } from '../../core/families/open/index.js';
import { quote } from '../../core/text/quote.js';
import { choice, input, shape } from '../../platform/api/shape.js';

export const CardText = z.string() as z.ZodType<Card>;
const PileText = z.string() as z.ZodType<Pile>;

export const CardInput = z.string().transform((text, context) => {
  const card = text.length <= 16 ? parseCard(text) : null;
  if (!card) context.addIssue(`${quote(text)} is not a card. Write rank and suit, as in TD or 10♦`);
  return card ?? z.NEVER;
});

const foundationFields = Object.fromEntries(
  SUITS.map((suit) => [suit, z.int().min(0).max(KING).describe(`How many ${suit} are home, 0 to 13.`)]),
) as Record<Suit, z.ZodInt>;

const Foundations = shape('Foundations', 'The four foundations.', foundationFields);

export const Board = shape(
  'Board',
  'Where every card lies. A card is its rank (A23456789TJQK) then suit (CDHS).',
  {
    columns: z.array(z.array(CardText)).describe('The columns, buried card first. The first is `column-1`.'),
    cells: z.array(CardText.nullable()).describe('The free cells, null where empty. The first is `cell-1`.'),
    foundations: Foundations.describe('The cards that are home.'),
  },
) satisfies z.ZodType<EngineBoard>;

export const BoardInput = input('BoardInput', 'A board to import, which may be mid-game.', {
  columns: z
    .array(z.array(z.string().max(16)).max(52))
    .max(52)
    .describe('The columns, buried card first.'),
  cells: z
    .array(z.string().max(16).nullable())
    .max(52)
    .optional()
    .describe('The free cells. Empty by default.'),
  foundations: input('FoundationsInput', 'The four foundations.', z.object(foundationFields).partial().shape)
    .optional()
    .describe('The cards that are home. By default, what the variant starts with.'),
});
export type BoardInput = z.infer<typeof BoardInput>;

export const TextLayout = choice('TextLayout', 'What a line of cards in board text is.', {
  columns: 'A column, buried card first.',
  rows: 'A row of the table, from the left.',
});

export const moveFields = {
  card: CardText.describe('The card that moves, or the deepest card of the run that does.'),
  from: PileText.describe('`column-1`, `cell-1` and so on, or `foundation`.'),
  to: PileText.describe('`column-1`, `cell-1` and so on, or `foundation`.'),
  count: z.int().describe('How many cards move.'),
};

export const Move = shape('Move', 'One move of a card or a run.', moveFields) satisfies z.ZodType<EngineMove>;
