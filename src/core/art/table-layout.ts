// Where the piles stand, for both board.svg and the widget. Every length is in card widths.
import { CARD_HEIGHT, CARD_WIDTH } from './card.js';

export const CARD_ASPECT = CARD_HEIGHT / CARD_WIDTH;

/**
 * `above`: the cells and foundations over one row of columns. `beside`: the cells left of the columns and the
 * foundations right of them, for a wide and low space. `wrapped`: as `above` with two rows of columns, for a narrow one.
 */
export type Arrangement = 'above' | 'beside' | 'wrapped';

export interface TablePlan {
  arrangement: Arrangement;
  cells: number;
  /** Four, unless given. */
  foundations?: number;
  /** How tall each column stands. */
  columnHeights: readonly number[];
  /** The space between neighbouring piles. */
  gap: number;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface TableLayout {
  width: number;
  height: number;
  cells: Box[];
  foundations: Box[];
  /** Each reaches to the foot of its row. */
  columns: Box[];
  /** The smallest box that holds the foundations. */
  tray: Box;
}

const FOUNDATIONS = 4;
/** Between rows, and between the columns and the piles beside them. It leaves room for the columns' numbers. */
const SECTION_GAP = 0.3;
const MOST_CELL_ROWS = 3;

const rightOf = (boxes: readonly Box[]): number => Math.max(0, ...boxes.map(({ x, width }) => x + width));
const footOf = (boxes: readonly Box[]): number => Math.max(0, ...boxes.map(({ y, height }) => y + height));

/** `count` piles in rows of `across`, starting at (x, y). */
function grid(count: number, across: number, x: number, y: number, gap: number): Box[] {
  return Array.from({ length: count }, (_, index) => ({
    x: x + (index % across) * (1 + gap),
    y: y + Math.floor(index / across) * (CARD_ASPECT + gap),
    width: 1,
    height: CARD_ASPECT,
  }));
}

function columnRow(heights: readonly number[], x: number, y: number, gap: number): Box[] {
  const height = Math.max(CARD_ASPECT, ...heights);
  return grid(heights.length, heights.length, x, y, gap).map((box) => ({ ...box, height }));
}

type Piles = Pick<TableLayout, 'cells' | 'foundations' | 'columns'>;

function beside({ cells: count, foundations = FOUNDATIONS, columnHeights, gap }: TablePlan): Piles {
  const cells = grid(count, Math.ceil(count / MOST_CELL_ROWS), 0, 0, gap);
  const columns = columnRow(columnHeights, count > 0 ? rightOf(cells) + gap + SECTION_GAP : 0, 0, gap);
  return { cells, columns, foundations: grid(foundations, 2, rightOf(columns) + gap + SECTION_GAP, 0, gap) };
}

function above(plan: TablePlan): Piles {
  const { arrangement, cells: count, foundations: homes = FOUNDATIONS, columnHeights, gap } = plan;
  const across = Math.ceil(columnHeights.length / (arrangement === 'wrapped' ? 2 : 1));
  const sharesRow = count > 0 && count + homes <= across;
  const indent = (piles: number): number => (across - piles) * (1 + gap);
  const foundations = grid(homes, homes, indent(homes) / (sharesRow ? 1 : 2), 0, gap);
  const cells = grid(
    count,
    across,
    homes > 0 ? 0 : indent(count) / 2,
    sharesRow ? 0 : CARD_ASPECT + SECTION_GAP,
    gap,
  );
  const first = columnRow(
    columnHeights.slice(0, across),
    0,
    footOf([...foundations, ...cells]) + SECTION_GAP,
    gap,
  );
  const second = columnRow(columnHeights.slice(across), 0, footOf(first) + SECTION_GAP, gap);
  return { cells, foundations, columns: [...first, ...second] };
}

export function layOutTable(plan: TablePlan): TableLayout {
  const piles = plan.arrangement === 'beside' ? beside(plan) : above(plan);
  const { cells, foundations, columns } = piles;
  const all = [...cells, ...foundations, ...columns];
  const x = Math.min(...foundations.map((box) => box.x));
  const tray = { x, y: 0, width: rightOf(foundations) - x, height: footOf(foundations) };
  return { ...piles, tray, width: rightOf(all), height: footOf(all) };
}

/** The height of a column of `count` cards, each `step` below the last. */
export const columnHeight = (count: number, step: number): number =>
  CARD_ASPECT + Math.max(0, count - 1) * step;
