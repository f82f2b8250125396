import type { Board } from '../board.js';
import { RANKS, type Suit } from '../../../cards/cards.js';

const WRITTEN_SUITS: readonly Suit[] = ['hearts', 'clubs', 'diamonds', 'spades'];

/** Writes Freecell Solver's format. */
export function formatBoard({ columns, cells, foundations }: Board): string {
  const homes = WRITTEN_SUITS.map((suit) => `${suit[0].toUpperCase()}-${RANKS[foundations[suit] - 1] ?? 0}`);
  const lines = [
    `Foundations: ${homes.join(' ')}`,
    ...(cells.length ? [`Freecells: ${cells.map((card) => card ?? '-').join(' ')}`] : []),
    ...columns.map((column) => [':', ...column].join(' ')),
  ];
  return `${lines.join('\n')}\n`;
}
