import type { Board } from '../cards/board.js';
import type { Move } from '../cards/move.js';
import { cellPile, columnPile, type Pile } from '../cards/piles.js';
import type { Family, State } from '../families/family.js';
import { isWinningLine, playStep } from '../families/play.js';

/** A line that wins from `start`, up to where auto complete takes over. */
export interface KnownLine<Own = State> {
  start: Own;
  moves: Move[];
}

/** Every position that `moves` pass through, from `start` to the last. */
export function statesAlong<Own>(rules: Family<Own>, { start, moves }: KnownLine<Own>): Own[] {
  const states = [start];
  for (const move of moves) states.push(playStep(rules, states.at(-1)!, move).state);
  return states;
}

/** Leaves out what a winning line plays after auto complete could have taken over. */
export function untilAutoComplete<Own>(rules: Family<Own>, line: KnownLine<Own>): KnownLine<Own> {
  const length = statesAlong(rules, line).findIndex((state) => rules.canAutoComplete(state));
  return { ...line, moves: line.moves.slice(0, length) };
}

/**
 * The rest of `line` from `state`, if the line passes through that position. It may have been
 * reached by another order of moves, and with its columns and cells in another order.
 */
export function joinLine<Own>(rules: Family<Own>, line: KnownLine<Own>, state: Own): Move[] | null {
  const key = rules.positionKey(state);
  const states = statesAlong(rules, line);
  const ply = states.findLastIndex((along) => rules.positionKey(along) === key);
  if (ply < 0) return null;

  const rest = translateMoves(rules.view(states[ply]), rules.view(state), line.moves.slice(ply));
  return isWinningLine(rules, state, rest) ? rest : null;
}

/** Moves of `source` as moves of `target`, which is the same position with its piles in any order. */
export function translateMoves(source: Board, target: Board, moves: readonly Move[]): Move[] {
  const piles = matchPiles(source, target);
  const match = (pile: Pile): Pile => piles.get(pile) ?? pile;
  return moves.map((move) => ({ ...move, from: match(move.from), to: match(move.to) }));
}

/** For each column and cell of `source`, the one of `target` that holds the same cards. */
function matchPiles(source: Board, target: Board): Map<Pile, Pile> {
  const piles = new Map<Pile, Pile>();
  const match = (pileOf: (index: number) => Pile, from: unknown[], to: unknown[]): void => {
    const unmatched: (string | undefined)[] = to.map(String);
    from.forEach((cards, index) => {
      const twin = unmatched.indexOf(String(cards));
      unmatched[twin] = undefined;
      piles.set(pileOf(index), pileOf(twin));
    });
  };
  match(columnPile, source.columns, target.columns);
  match(cellPile, source.cells, target.cells);
  return piles;
}
