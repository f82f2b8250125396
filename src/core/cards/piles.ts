/** `columns` is every column at once, where Spider deals to. */
export type Pile =
  `column-${number}` | `cell-${number}` | 'foundation' | 'stock' | 'waste' | 'discard' | 'columns';

const NUMBERS = Array.from({ length: 52 }, (_, index) => index + 1);
/** Made once, since a string that has just been built is slow to compare and to take apart. */
const COLUMN_PILES = NUMBERS.map((number): Pile => `column-${number}`);
const CELL_PILES = NUMBERS.map((number): Pile => `cell-${number}`);
const CELL_INDEXES = new Map<string, number>(CELL_PILES.map((pile, index) => [pile, index]));
const COLUMN_INDEXES = new Map<string, number>(COLUMN_PILES.map((pile, index) => [pile, index]));

export function columnPile(index: number): Pile {
  return COLUMN_PILES[index];
}

export function cellPile(index: number): Pile {
  return CELL_PILES[index];
}

/** A column's or cell's index in its array, and -1 for any other name. */
export function pileIndex(pile: string): number {
  return COLUMN_INDEXES.get(pile) ?? CELL_INDEXES.get(pile) ?? -1;
}

export function isColumn(pile: string): boolean {
  return COLUMN_INDEXES.has(pile);
}

/**
 * What print calls a pile: a column by its number, a cell by a letter. The others need no label. In standard notation
 * `h` is home, so the eighth cell is `k`.
 */
export function pileLabel(pile: Pile): string | null {
  const index = pileIndex(pile);
  if (index < 0) return null;
  return isColumn(pile) ? String(index + 1) : 'abcdefgk'[index];
}
