import { CARD_HEIGHT, CARD_WIDTH, cardShapes, INDEX_HEIGHT, isRed, pip, type Shape } from './card.js';
import { RANKS, SUIT_LETTERS, SUITS, type SuitName } from './glyphs.js';

export interface BoardPicture {
  readonly columns: readonly (readonly string[])[];
  readonly cells: readonly (string | null)[];
  readonly foundations: Readonly<Record<SuitName, number>>;
}

const MARGIN = 28;
const GAP = 14;
const PITCH = CARD_WIDTH + GAP;
const TOP_ROW = 72;
const COLUMN_ROW = TOP_ROW + CARD_HEIGHT + 2 * GAP;
const OUTLINE = `width="${CARD_WIDTH}" height="${CARD_HEIGHT}" rx="9"`;

/** XML cannot hold control characters or lone surrogates even when escaped, so those are dropped. */
function escapeText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '').replace(/[<>&"']/g, (c) => `&#${c.charCodeAt(0)};`);
}

function path(shape: Shape): string {
  const attributes = Object.entries(shape).map(([name, value]) => `${name}="${value}"`);
  return `<path ${attributes.join(' ')}/>`;
}

function card(name: string, x: number, y: number): string {
  return (
    `<g data-card="${escapeText(name)}" transform="translate(${x} ${y})" color="${isRed(name) ? '#c4212f' : '#1c2430'}">` +
    `<rect ${OUTLINE} fill="#fffdf8" stroke="#9aa19b"/>${cardShapes(name).map(path).join('')}</g>`
  );
}

function emptyPile(x: number, y: number, mark?: Shape): string {
  return (
    `<g transform="translate(${x} ${y})" color="#fff" opacity=".3">` +
    `<rect ${OUTLINE} fill="none" stroke="#fff" stroke-width="2"/>${mark ? path(mark) : ''}</g>`
  );
}

/** A standalone picture of a board, with `title` as its caption and accessible name. */
export function boardSvg(board: BoardPicture, title: string): string {
  const left = (position: number): number => MARGIN + position * PITCH;
  const longest = Math.max(1, ...board.columns.map((column) => column.length));
  const width = 2 * MARGIN + board.columns.length * PITCH - GAP;
  const height = COLUMN_ROW + (longest - 1) * INDEX_HEIGHT + CARD_HEIGHT + MARGIN;

  const cells = board.cells.map((held, i) =>
    held ? card(held, left(i), TOP_ROW) : emptyPile(left(i), TOP_ROW),
  );
  const foundations = SUIT_LETTERS.map((suit, i) => {
    const x = left((board.columns.length - SUIT_LETTERS.length) / 2 + i);
    const rank = RANKS[board.foundations[SUITS[suit]] - 1];
    return rank ? card(rank + suit, x, TOP_ROW) : emptyPile(x, TOP_ROW, pip(suit, 50, 70, 48));
  });
  const columns = board.columns.flatMap((column, i) =>
    column.length === 0
      ? emptyPile(left(i), COLUMN_ROW)
      : column.map((name, depth) => card(name, left(i), COLUMN_ROW + depth * INDEX_HEIGHT)),
  );

  const caption = escapeText(title);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<title>${caption}</title>`,
    `<rect width="${width}" height="${height}" rx="16" fill="#1d6349"/>`,
    `<text x="${width / 2}" y="46" text-anchor="middle" font-family="Georgia,serif" font-size="26" fill="#fff">${caption}</text>`,
    ...cells,
    ...foundations,
    ...columns,
    '</svg>\n',
  ].join('\n');
}
