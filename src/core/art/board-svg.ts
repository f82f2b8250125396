import {
  CARD_HEIGHT,
  CARD_WIDTH,
  cardShapes,
  CELL_MARK,
  INDEX_HEIGHT,
  inOneInk,
  isRed,
  pip,
  type Shape,
} from './card.js';
import { RANKS, SUIT_LETTERS, SUITS, type SuitLetter, type SuitName } from './glyphs.js';
import { type Box, columnHeight, layOutTable } from './table-layout.js';

export interface BoardPicture {
  readonly columns: readonly (readonly string[])[];
  readonly cells: readonly (string | null)[];
  readonly foundations: Readonly<Record<SuitName, number>>;
}

export const BOARD_THEMES = ['felt', 'print'] as const;
export type BoardTheme = (typeof BOARD_THEMES)[number];

interface Palette {
  table: string;
  caption: string;
  emptyPile: string;
  paper: string;
  edge: string;
  black: string;
  red: string;
}

const PALETTES: Readonly<Record<BoardTheme, Palette>> = {
  felt: {
    table: '#1d6349',
    caption: '#fff',
    emptyPile: '#6f9c8a',
    paper: '#fffdf8',
    edge: '#9aa19b',
    black: '#1c2430',
    red: '#c4212f',
  },
  print: {
    table: '#fff',
    caption: '#000',
    emptyPile: '#000',
    paper: '#fff',
    edge: '#000',
    black: '#000',
    red: '#c00',
  },
};

const MARGIN = 28;
const CAPTION_HEIGHT = 72;
const GAP = 0.14;
const STEP = INDEX_HEIGHT.large;
const OUTLINE = `width="${CARD_WIDTH}" height="${CARD_HEIGHT}" rx="9"`;

/** XML cannot hold control characters or lone surrogates even when escaped, so those are dropped. */
function escapeText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '').replace(/[<>&"']/g, (c) => `&#${c.charCodeAt(0)};`);
}

function path(shape: Shape): string {
  const attributes = Object.entries(shape).map(([name, value]) => `${name}="${value}"`);
  return `<path ${attributes.join(' ')}/>`;
}

const scaled = (length: number): number => Math.round(length * CARD_WIDTH);

const moveTo = ({ x, y }: Box, depth = 0): string =>
  `transform="translate(${MARGIN + scaled(x)} ${CAPTION_HEIGHT + scaled(y) + depth * STEP})"`;

/** A standalone picture of a board, with `title` as its caption and accessible name. */
export function boardSvg(board: BoardPicture, title: string, theme: BoardTheme = 'felt'): string {
  const palette = PALETTES[theme];
  const layout = layOutTable({
    arrangement: 'above',
    cells: board.cells.length,
    columnHeights: board.columns.map(({ length }) => columnHeight(length, STEP / CARD_WIDTH)),
    gap: GAP,
  });
  const width = 2 * MARGIN + scaled(layout.width);
  const height = CAPTION_HEIGHT + scaled(layout.height) + MARGIN;

  const card = (name: string, box: Box, depth = 0): string => {
    const shapes = cardShapes(name, 'large');
    return (
      `<g data-card="${escapeText(name)}" ${moveTo(box, depth)} color="${isRed(name) ? palette.red : palette.black}">` +
      `<rect ${OUTLINE} fill="${palette.paper}" stroke="${palette.edge}"/>` +
      `${(theme === 'print' ? inOneInk(shapes) : shapes).map(path).join('')}</g>`
    );
  };
  const emptyPile = (box: Box, mark?: Shape): string =>
    `<g ${moveTo(box)} color="${palette.emptyPile}">` +
    `<rect ${OUTLINE} fill="none" stroke="currentColor" stroke-width="2" stroke-dasharray="${theme === 'print' ? 5 : 0}"/>` +
    `${mark ? path(mark) : ''}</g>`;

  const cells = layout.cells.map((box, index) => {
    const held = board.cells[index];
    return held ? card(held, box) : emptyPile(box, CELL_MARK);
  });
  const foundations = layout.foundations.map((box, index) => {
    const suit = SUIT_LETTERS[index] as SuitLetter;
    const rank = RANKS[board.foundations[SUITS[suit]] - 1];
    const sign = pip(suit, 50, 70, 48);
    // Filled in black, the sign would pass for a card.
    const outlined = { ...sign, fill: 'none', stroke: 'currentColor', 'stroke-width': '3' };
    return rank ? card(rank + suit, box) : emptyPile(box, theme === 'print' ? outlined : sign);
  });
  const columns = layout.columns.flatMap((box, index) => {
    const names = board.columns[index] ?? [];
    return names.length === 0 ? emptyPile(box) : names.map((name, depth) => card(name, box, depth));
  });

  const caption = escapeText(title);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<title>${caption}</title>`,
    `<rect width="${width}" height="${height}" rx="16" fill="${palette.table}"/>`,
    `<text x="${width / 2}" y="46" text-anchor="middle" font-family="Georgia,serif" font-size="26" fill="${palette.caption}">${caption}</text>`,
    ...cells,
    ...foundations,
    ...columns,
    '</svg>\n',
  ].join('\n');
}
