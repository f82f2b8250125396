import { z } from 'zod';
import type { Board as CoreBoard } from '../../core/cards/board.js';
import { type Card, parseCard, type Suit, SUITS } from '../../core/cards/cards.js';
import type { Move as CoreMove } from '../../core/cards/move.js';
import type { Pile } from '../../core/cards/piles.js';
import { quote } from '../../core/text/quote.js';
import { choice, input, shape } from '../../platform/api/shape.js';

export const CardText = z.string() as z.ZodType<Card>;
export const PileText = z.string() as z.ZodType<Pile>;

/** Spider's two decks. */
const MOST_CARDS = 104;
const MOST_PILES = 52;
const TypedCards = z.array(z.string().max(16)).max(MOST_CARDS);

export const CardInput = z.string().transform((text, context) => {
  if (text === 'stock') return text;
  const card = text.length <= 16 ? parseCard(text) : null;
  if (!card) context.addIssue(`${quote(text)} is not a card. Write rank and suit, as in TD or 10♦`);
  return card ?? z.NEVER;
});

const foundationFields = Object.fromEntries(
  SUITS.map((suit) => [suit, z.int().min(0).max(MOST_CARDS).describe(`How many ${suit} are home.`)]),
) as Record<Suit, z.ZodInt>;

const Foundations = shape(
  'Foundations',
  'The cards that are home. In Spider each run adds 13.',
  foundationFields,
);

export const Board = shape(
  'Board',
  'What a player sees of the cards. A card is its rank (A23456789TJQK) then suit (CDHS).',
  {
    columns: z
      .array(z.array(CardText))
      .describe('The face-up cards of each column, buried card first. The first is `column-1`.'),
    cells: z.array(CardText.nullable()).describe('The free cells, null where empty. The first is `cell-1`.'),
    foundations: Foundations.describe('The cards that are home.'),
    faceDown: z.array(z.int()).describe('How many cards lie face down under each column.'),
    stock: z.int().describe('How many cards are in the stock.'),
    stockTop: CardText.nullable().describe("The stock's top card where it lies face up, as in Pyramid."),
    waste: z.array(CardText).describe('The waste, with its playable card last.'),
    redealsLeft: z.int().nullable().describe('How often the waste may still be redealt. Null is no limit.'),
  },
) satisfies z.ZodType<CoreBoard>;

const AS_IN_BOARD =
  'As in `Board`, so that a board from the API can be sent back with its hidden cards added.';

export const BoardInput = input('BoardInput', 'A board to import, which may be mid-game.', {
  columns: z
    .array(TypedCards)
    .max(MOST_PILES)
    .describe('The face-up cards of each column, buried card first.'),
  cells: z
    .array(z.string().max(16).nullable())
    .max(MOST_PILES)
    .optional()
    .describe('The free cells. Empty by default.'),
  foundations: input('FoundationsInput', 'The four foundations.', z.object(foundationFields).partial().shape)
    .optional()
    .describe('The cards that are home. By default, what the variant starts with.'),
  faceDownCards: z
    .array(TypedCards)
    .max(MOST_PILES)
    .optional()
    .describe('The face-down cards under each column, buried card first.'),
  stockCards: TypedCards.optional().describe('The stock, with its next card first.'),
  waste: TypedCards.optional().describe('The waste, with its playable card last.'),
  redealsLeft: z.int().min(0).nullish().describe('By default, all that the variant allows.'),
  faceDown: z.array(z.int()).optional().describe(AS_IN_BOARD),
  stock: z.int().optional().describe(AS_IN_BOARD),
  stockTop: z.string().nullish().describe(AS_IN_BOARD),
});
export type BoardInput = z.infer<typeof BoardInput>;

export const TextLayout = choice('TextLayout', 'What a line of cards in board text is.', {
  columns: 'A column, buried card first.',
  rows: 'A row of the table, from the left.',
});

export const moveFields = {
  card: (z.string() as z.ZodType<CoreMove['card']>).describe(
    'The card that moves, or the deepest card of the run that does. `stock` for a draw, a deal or a redeal.',
  ),
  from: PileText.describe('`column-1`, `cell-1` and so on, `foundation`, `stock` or `waste`.'),
  to: PileText.describe("Any of those, `discard`, or `columns` for Spider's deal."),
  count: z.int().describe('How many cards move.'),
};

export const Move = shape('Move', 'One move of a card or a run.', moveFields) satisfies z.ZodType<CoreMove>;
