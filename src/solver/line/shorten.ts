import type { Board, Rules } from '../../engine/index.js';
import type { Step } from '../codes.js';
import { takeTurn } from '../decide.js';
import type { Meter } from '../meter.js';
import { BestFirstSearch } from '../search/best-first.js';
import { Layout } from '../search/layout.js';
import { weightsFor } from '../search/weights.js';
import { tidy } from './tidy.js';

export function shorten(rules: Rules, board: Board, steps: Step[], meter: Meter): Step[] {
  let best = steps;
  for (const depth of [4, 8, 12]) {
    if (meter.isSpent()) break;
    const weights = { ...weightsFor(rules), depth };
    const search = new BestFirstSearch(
      new Layout(rules, board),
      { mode: 'suit-blind', weights, runs: true },
      meter.memory,
    );
    const line = takeTurn(search, meter, 100_000) === 'won' ? tidy(rules, board, search.line()) : best;
    search.release();
    if (line.length < best.length) best = line;
  }
  return best;
}
