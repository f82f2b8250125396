import { z } from 'zod';
import { isVariantId, VARIANT_IDS, type VariantId as EngineVariantId } from '../../core/families/variants.js';
import { choice, shape } from '../../platform/api/shape.js';
import { LIMITS } from '../../platform/limits.js';

/** A string on both transports, so that a new variant is no change of type for a client. */
export const VariantId = z
  .string()
  .refine(isVariantId, `Expected one of ${VARIANT_IDS.join(', ')}`)
  .meta({ examples: [...VARIANT_IDS] })
  .describe('The id of a variant, such as `streets-and-alleys`.') as z.ZodType<EngineVariantId, string>;

const Build = choice('Build', 'Which suits a card builds on in a column.', {
  any: 'Any suit.',
  alternate: 'The two suits of the other colour.',
  suit: 'Its own suit.',
  none: 'Nothing is built on a column.',
});

const Direction = choice('Direction', 'Which ranks a card builds on in a column.', {
  down: 'The rank above it.',
  both: 'The rank above it or the rank below it.',
});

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

const Family = choice('Family', 'Games that are played alike.', {
  open: 'Every card is face up from the start, as in FreeCell.',
  klondike: 'Klondike.',
  spider: 'Spider.',
  pyramid: 'Pyramid.',
  golf: 'Golf and TriPeaks.',
});

const PileKind = choice('PileKind', 'What a pile is for.', {
  column: 'A column, or one place of a pyramid or peak.',
  cell: 'A free cell.',
  foundation: 'A foundation.',
  stock: 'The cards that are still to be drawn or dealt.',
  waste: 'The cards that were drawn.',
  discard: 'The cards that have left the game.',
});

const Fan = choice('Fan', "How a pile's cards are spread.", {
  none: 'Each covers the last.',
  down: 'Downwards.',
  right: 'To the right.',
});

const Pile = shape('Pile', 'A pile, and where its first card lies on the table.', {
  id: z.string().describe('Its name in moves. Every foundation is `foundation`.'),
  kind: PileKind.describe('What it is for.'),
  x: z.number().describe('From the left, in card widths.'),
  y: z.number().describe('From the top, in card heights.'),
  fan: Fan.describe('How its cards are spread.'),
});

export const Variant = shape('Variant', 'One set of rules.', {
  id: VariantId,
  name: z.string().describe('Its name, for players.'),
  family: Family.describe('The games that it belongs with.'),
  piles: z.array(Pile).describe('Every pile, so that a client can draw the table without knowing the rules.'),
  columns: z.int().describe('How many columns it has.'),
  cells: z.int().describe('How many free cells it has.'),
  build: Build.describe('Which suits a card builds on.'),
  direction: Direction.describe('Which ranks a card builds on.'),
  emptyColumn: EmptyColumnRule.describe('What an empty column takes.'),
  runs: z.boolean().describe('Whether a run moves as one move.'),
  takeBack: z.boolean().describe('Whether a card may come back from a foundation.'),
  foundationStart: FoundationStart.describe('What is on the foundations after the deal.'),
  howToPlay: z.string().describe('The rules in a paragraph of plain text.'),
  tips: z.array(z.string()).describe('Advice on strategy, a sentence or two each.'),
});
export type Variant = z.infer<typeof Variant>;

/** One page holds them all. */
export const VARIANTS_PAGE_SIZE = { usual: LIMITS.pageSize.most, most: LIMITS.pageSize.most };
