import { RANK_PATHS, SUIT_PATHS, type SuitLetter } from './glyphs.js';

export const CARD_WIDTH = 100;
export const CARD_HEIGHT = 140;

/** A `large` index keeps a small card legible. */
export type IndexSize = 'regular' | 'large';
/** The height of the strip that names a card: all that shows of it in a column. */
export const INDEX_HEIGHT: Readonly<Record<IndexSize, number>> = { regular: 33, large: 43 };

/** The attributes of one SVG `<path>`. A card's ink is `currentColor`. */
export type Shape = Readonly<Record<string, string>>;

const INK = 'currentColor';
const WHITE = '#fff';
const GOLD = '#dfa92f';
const SKIN = '#f8dfc0';
const HAIR = '#6b4423';
const SILVER = '#b9c0c9';
const FEATURES = '#33281f';

const fill = (d: string, colour: string): Shape => ({ d, fill: colour });

const line = (d: string, colour: string, width: number): Shape => ({
  d,
  fill: 'none',
  stroke: colour,
  'stroke-width': String(width),
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
});

/** A suit's sign, `size` across and centred on (x, y). */
export function pip(suit: SuitLetter, x: number, y: number, size: number, colour = INK): Shape {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return { ...fill(SUIT_PATHS[suit], colour), transform };
}

/** A rank's letter or number, with its top left corner at (x, y). */
export function rankMark(rank: string, x: number, y: number, scale = 1): Shape {
  return { ...line(RANK_PATHS[rank] ?? '', INK, 5.2), transform: `translate(${x} ${y}) scale(${scale})` };
}

/** What an empty free cell shows: four corner brackets, where a foundation shows its suit. */
export const CELL_MARK = line('M30 58V46h12M58 46h12v12M70 82v12H58M42 94H30V82', INK, 4);

const ROBE = fill('M15 132c0-22 14-29 35-29s35 7 35 29z', INK);
const FACE = fill('M36 70h28v17a14 16 0 0 1-28 0z', SKIN);
const EYES = line('M44 83v1M56 83v1', FEATURES, 3);
const SMILE = line('M46 93q4 3 8 0', '#b5483f', 1.8);

const COURTS: Readonly<Record<string, readonly Shape[]>> = {
  J: [
    ROBE,
    fill('M32 72h36v18q0 6-6 6H38q-6 0-6-6z', HAIR),
    line('M33 107q17 9 34 0', GOLD, 4),
    FACE,
    fill('M55 64q4-17 25-16q-1 17-25 16z', GOLD),
    fill('M28 74q-2-17 22-17t22 17z', INK),
    line('M32 74h36', GOLD, 4),
    EYES,
    SMILE,
  ],
  Q: [
    ROBE,
    fill('M34 70h32q3 16 9 30q2 10-13 10H38q-15 0-13-10q6-14 9-30z', HAIR),
    fill('M44 98h12v6l5 2q-11 12-22 0l5-2z', SKIN),
    FACE,
    fill('M34 75l-5-18q9 3 12 9q6-6 9-17q3 11 9 17q3-6 12-9l-5 18q-16-4-32 0z', GOLD),
    line('M50 66v.1', INK, 5),
    EYES,
    SMILE,
  ],
  K: [
    ROBE,
    line('M31 109v21M69 109v21', GOLD, 3),
    fill('M32 72h36v20q-3 15-18 21q-15-6-18-21z', SILVER),
    fill('M37 70h26v18q-5 4-13 0q-8 4-13 0z', SKIN),
    fill('M31 75l-3-22l12 9l10-13l10 13l12-9l-3 22z', GOLD),
    line('M40 69v.1M50 69v.1M60 69v.1', INK, 4),
    EYES,
    line('M46 96h8', FEATURES, 1.8),
  ],
};

/** The traditional patterns: how far down, from 0 to 1, the pips of the two side files and of the middle one lie. */
const PIPS: Readonly<Record<string, { sides: readonly number[]; middle: readonly number[] }>> = {
  2: { sides: [], middle: [0, 1] },
  3: { sides: [], middle: [0, 1 / 2, 1] },
  4: { sides: [0, 1], middle: [] },
  5: { sides: [0, 1], middle: [1 / 2] },
  6: { sides: [0, 1 / 2, 1], middle: [] },
  7: { sides: [0, 1 / 2, 1], middle: [1 / 4] },
  8: { sides: [0, 1 / 2, 1], middle: [1 / 4, 3 / 4] },
  9: { sides: [0, 1 / 3, 2 / 3, 1], middle: [1 / 2] },
  T: { sides: [0, 1 / 3, 2 / 3, 1], middle: [1 / 6, 5 / 6] },
};
const FOOT = 132;

function pips(rank: string, suit: SuitLetter, top: number): Shape[] {
  const { sides, middle } = PIPS[rank];
  const size = Math.round((FOOT - top) / (sides.length > 3 ? 4.7 : 4.1));
  const place = (x: number, down: number): Shape => {
    const y = Math.round(top + size / 2 + down * (FOOT - top - size));
    const { transform, ...shape } = pip(suit, x, y, size);
    return { ...shape, transform: down > 1 / 2 ? `rotate(180 ${x} ${y}) ${transform}` : `${transform}` };
  };
  return [
    ...sides.flatMap((down) => [place(25, down), place(75, down)]),
    ...middle.map((down) => place(50, down)),
  ];
}

/** What is printed from `top` to the foot of the card. */
function picture(rank: string, suit: SuitLetter, top: number): Shape[] {
  const middle = (top + FOOT) / 2;
  if (rank === 'A')
    return [line(`M50 ${middle - 37}a37 37 0 1 0 .01 0z`, GOLD, 2.5), pip(suit, 50, middle, 46)];
  const court = COURTS[rank];
  if (!court) return pips(rank, suit, top);
  const backdrop = `M14 ${top}h72q6 0 6 6V126q0 6-6 6H14q-6 0-6-6V${top + 6}q0-6 6-6z`;
  return [{ ...fill(backdrop, GOLD), opacity: '.16' }, ...court, pip(suit, 50, 122.5, 13, WHITE)];
}

export const suitOf = (card: string): SuitLetter => card.charAt(1) as SuitLetter;

export const isRed = (card: string): boolean => suitOf(card) === 'D' || suitOf(card) === 'H';

/** Everything printed on a card such as "TD", in a CARD_WIDTH × CARD_HEIGHT box. The paper is not included. */
export function cardShapes(card: string, indexSize: IndexSize = 'regular'): Shape[] {
  const rank = card.charAt(0);
  const suit = suitOf(card);
  const index =
    indexSize === 'large'
      ? [rankMark(rank, 12, 9), pip(suit, 76, 23, 31)]
      : [rankMark(rank, 10, 7.5, 0.74), pip(suit, 80, 18, 23)];
  return [...index, ...picture(rank, suit, INDEX_HEIGHT[indexSize] + 4)];
}

/** A card's shapes for a printer: what was in colour becomes a line drawing in the card's ink. */
export function inOneInk(shapes: readonly Shape[]): Shape[] {
  return shapes
    .filter(({ opacity }) => !opacity)
    .map((shape) => {
      if (shape.stroke) return { ...shape, stroke: INK };
      const isColoured = shape.fill !== INK && shape.fill !== WHITE;
      return isColoured ? { ...shape, fill: WHITE, stroke: INK, 'stroke-width': '1.5' } : shape;
    });
}
