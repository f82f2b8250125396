import type { Board } from '../cards/board.js';
import { type Card, cardOf, KING, SUITS, UNSEEN } from '../cards/cards.js';
import { pileIndex, pileLabel } from '../cards/piles.js';
import type { PileSpot } from '../families/family.js';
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
import { SUIT_LETTERS } from './glyphs.js';

export const BOARD_THEMES = ['felt', 'print'] as const;
export type BoardTheme = (typeof BOARD_THEMES)[number];

interface Palette {
  table: string;
  caption: string;
  emptyPile: string;
  paper: string;
  edge: string;
  back: string;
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
    back: '#33507f',
    black: '#1c2430',
    red: '#c4212f',
  },
  print: {
    table: '#fff',
    caption: '#000',
    emptyPile: '#000',
    paper: '#fff',
    edge: '#000',
    back: 'none',
    black: '#000',
    red: '#c00',
  },
};

const MARGIN = 28;
const CAPTION_HEIGHT = 72;
/** Room over a pile for its label. */
const LABEL_HEIGHT = 24;
/** How much shows of a card that lies under another in a fan. */
const STEPS = { faceUp: INDEX_HEIGHT.large, faceDown: 14, waste: 46 };
const WASTE_SHOWN = 3;
const OUTLINE = `width="${CARD_WIDTH}" height="${CARD_HEIGHT}" rx="9"`;

/** XML cannot hold control characters or lone surrogates even when escaped, so those are dropped. */
function escapeText(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '').replace(/[<>&"']/g, (c) => `&#${c.charCodeAt(0)};`);
}

function path(shape: Shape): string {
  const attributes = Object.entries(shape).map(([name, value]) => `${name}="${value}"`);
  return `<path ${attributes.join(' ')}/>`;
}

interface Point {
  x: number;
  y: number;
}

/** The cards that show in a pile, buried card first. `order` counts the piles before it that have its id. */
function cardsIn(board: Board, { id, kind, fan }: PileSpot, order: number, foundations: number): Card[] {
  const index = pileIndex(id);
  switch (kind) {
    case 'column':
      return [...Array<Card>(board.faceDown[index]).fill(UNSEEN), ...board.columns[index]];
    case 'cell':
      return [board.cells[index] ?? []].flat();
    case 'stock':
      return board.stock > 0 ? [board.stockTop ?? UNSEEN] : [];
    case 'waste':
      return board.waste.slice(fan === 'right' ? -WASTE_SHOWN : -1);
    case 'discard':
      return [];
    case 'foundation': {
      const home = board.foundations[SUITS[order]];
      if (foundations === SUITS.length) return home > 0 ? [cardOf(home, SUITS[order])] : [];
      const runs = SUITS.flatMap((suit) =>
        Array<Card>(board.foundations[suit] / KING).fill(cardOf(KING, suit)),
      );
      return runs.slice(order, order + 1);
    }
  }
}

/** Where each of a pile's cards lies, or where the first would. */
function pointsOf({ x, y, fan }: PileSpot, cards: readonly Card[]): Point[] {
  const top = CAPTION_HEIGHT + LABEL_HEIGHT * (fan === 'down' ? 2 : 1);
  const points = [{ x: MARGIN + Math.round(x * CARD_WIDTH), y: top + Math.round(y * CARD_HEIGHT) }];
  for (const card of cards.slice(0, -1)) {
    const last = points[points.length - 1];
    const down = fan === 'down' ? STEPS[card === UNSEEN ? 'faceDown' : 'faceUp'] : 0;
    points.push({ x: last.x + (fan === 'right' ? STEPS.waste : 0), y: last.y + down });
  }
  return points;
}

const moveTo = ({ x, y }: Point): string => `transform="translate(${x} ${y})"`;

function drawCard(card: Card, at: Point, theme: BoardTheme): string {
  const palette = PALETTES[theme];
  const paper = `<rect ${OUTLINE} fill="${palette.paper}" stroke="${palette.edge}"/>`;
  if (card === UNSEEN) {
    const back = `<rect x="7" y="7" width="86" height="126" rx="5" fill="${palette.back}" stroke="${palette.edge}"/>`;
    return `<g data-face-down="" ${moveTo(at)}>${paper}${back}</g>`;
  }
  const shapes = cardShapes(card, 'large');
  const face = (theme === 'print' ? inOneInk(shapes) : shapes).map(path).join('');
  return `<g data-card="${card}" ${moveTo(at)} color="${isRed(card) ? palette.red : palette.black}">${paper}${face}</g>`;
}

function drawEmptyPile(at: Point, theme: BoardTheme, mark?: Shape): string {
  // Filled in black, a suit's sign would pass for a card.
  const shown =
    mark && theme === 'print' ? { ...mark, fill: 'none', stroke: 'currentColor', 'stroke-width': '3' } : mark;
  return (
    `<g ${moveTo(at)} color="${PALETTES[theme].emptyPile}">` +
    `<rect ${OUTLINE} fill="none" stroke="currentColor" stroke-width="2" stroke-dasharray="${theme === 'print' ? 5 : 0}"/>` +
    `${shown ? path(shown) : ''}</g>`
  );
}

function drawText(text: string, { x, y }: Point, size: number, theme: BoardTheme): string {
  return `<text x="${x}" y="${y}" text-anchor="middle" font-family="Georgia,serif" font-size="${size}" fill="${PALETTES[theme].caption}">${escapeText(text)}</text>`;
}

/**
 * A standalone picture of a board, with `title` as its caption and accessible name. The print theme labels the piles
 * as a printed answer names them.
 */
export function boardSvg(
  piles: readonly PileSpot[],
  board: Board,
  title: string,
  theme: BoardTheme = 'felt',
): string {
  const foundations = piles.filter(({ kind }) => kind === 'foundation');
  const drawn = piles.map((pile) => {
    const order = foundations.indexOf(pile);
    const cards = cardsIn(board, pile, order, foundations.length);
    const points = pointsOf(pile, cards);
    const hasSuit = order >= 0 && foundations.length === SUITS.length;
    const mark = hasSuit
      ? pip(SUIT_LETTERS[order], 50, 70, 48)
      : pile.kind === 'cell'
        ? CELL_MARK
        : undefined;
    const isPlace = pile.kind === 'column' && pile.fan === 'none';
    const label = theme === 'print' && !isPlace && pileLabel(pile.id);
    const parts = [
      ...(label ? [drawText(label, { x: points[0].x + CARD_WIDTH / 2, y: points[0].y - 8 }, 22, theme)] : []),
      ...(cards.length === 0 && !isPlace ? [drawEmptyPile(points[0], theme, mark)] : []),
      ...cards.map((card, depth) => drawCard(card, points[depth], theme)),
    ];
    return { end: points[points.length - 1], svg: `<g data-pile="${pile.id}">${parts.join('\n')}</g>` };
  });

  const width = Math.max(...drawn.map(({ end }) => end.x)) + CARD_WIDTH + MARGIN;
  const height = Math.max(...drawn.map(({ end }) => end.y)) + CARD_HEIGHT + MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<title>${escapeText(title)}</title>`,
    `<rect width="${width}" height="${height}" rx="16" fill="${PALETTES[theme].table}"/>`,
    drawText(title, { x: width / 2, y: 46 }, 26, theme),
    ...drawn.map(({ svg }) => svg),
    '</svg>\n',
  ].join('\n');
}
