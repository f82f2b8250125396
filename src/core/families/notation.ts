// The standard notation of FreeCell's players, as Freecell Solver extends it: `3a`, `8h`, `14v3`.
import type { Move } from '../cards/move.js';
import { type Pile, pileIndex, pileLabel } from '../cards/piles.js';
import type { Family, State } from './family.js';

const MOVES_IN_A_ROW = 10;

const nameOf = (pile: Pile): string => pileLabel(pile) ?? 'h';

/** It has no sign for a stock or a waste. */
export const hasStandardNotation = ({ hidesCards }: Family): boolean => !hidesCards;

export function standardNotation(rules: Family, start: State, line: readonly Move[]): string[] {
  const rows: string[][] = [];
  let state = start;
  for (const [index, move] of line.entries()) {
    if (index % MOVES_IN_A_ROW === 0) rows.push([]);
    rows[rows.length - 1].push(nameOf(move.from) + nameOf(move.to) + suffixOf(rules, state, move));
    state = rules.apply(state, move).state;
  }
  return rows.map((row) => row.join(' '));
}

/** What the two piles leave open: how long a run into an empty column is, or which foundation gives a card back. */
function suffixOf(rules: Family, state: State, { card, from, to, count }: Move): string {
  if (from === 'foundation') return card[1];
  return count > 1 && rules.view(state).columns[pileIndex(to)].length === 0 ? `v${count.toString(16)}` : '';
}
