import type { Move } from '../../cards/move.js';
import type { Meter } from '../../search/meter.js';
import type { Verdict } from '../../search/verdict.js';
import { isWinningLine } from '../play.js';
import type { Solution } from '../solver.js';
import type { Classic } from './classic.js';
import type { ClassicState } from './state.js';

/** `line` is a win, which is replayed here, or under `unknown` the way to the most promising position. */
export function provedSolution(
  rules: Classic,
  state: ClassicState,
  { positions }: Meter,
  verdict: Verdict,
  line: Move[],
): Solution {
  return {
    verdict,
    moves: verdict === 'winnable' ? proved(rules, state, line) : null,
    bestMove: verdict === 'unknown' ? (line[0] ?? firstMove(rules, state)) : null,
    positions,
  };
}

export function proved(rules: Classic, state: ClassicState, line: readonly Move[]): Move[] {
  if (isWinningLine(rules, state, line)) return [...line];
  throw new Error(`The solver of ${rules.name} gave a line that does not win.`);
}

function firstMove(rules: Classic, state: ClassicState): Move | null {
  const move = rules.moves(rules.view(state)).find(({ click }) => click);
  return move ? { card: move.card, from: move.from, to: move.to, count: move.count } : null;
}
