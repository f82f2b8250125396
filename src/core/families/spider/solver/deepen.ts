// The search behind par. Beams that count their moves play the whole game, and then replay the best line from each of
// its deals in turn. One beam's line is a matter of luck by a few moves, so many narrow ones beat a wide one.
import { KING } from '../../../cards/cards.js';
import type { Move } from '../../../cards/move.js';
import { Meter } from '../../../search/meter.js';
import { seededRandom } from '../../../search/random.js';
import { proved } from '../../classic/solution.js';
import type { ClassicState } from '../../classic/state.js';
import { playStep } from '../../play.js';
import type { DeepenOptions, ShortLine } from '../../solver.js';
import { COLUMNS, runLength } from '../moves.js';
import type { Spider } from '../spider.js';
import { type Style, tryBeam } from './beam.js';
import { movesOf, stepsOf } from './line.js';
import { tidy } from './tidy.js';

/** How many of the best line's deals each beam keeps. */
const DEALS_KEPT = [0, 0, 0, 1, 2, 3, 4, 5];
/** By the number of suits. The more there are, the more moves a win must spend on making room. */
const STYLES: Record<number, Pick<Style, 'width' | 'moveCost'>> = {
  1: { width: 200, moveCost: 22 },
  2: { width: 200, moveCost: 20 },
  4: { width: 400, moveCost: 15 },
};
const PATIENCE = 10;
const DEAL_NOISE = 6;

export function deepen(
  rules: Spider,
  state: ClassicState,
  line: readonly Move[],
  { effort = 1, ...budget }: DeepenOptions = {},
): ShortLine {
  const meter = Meter.start(budget);
  const { width, moveCost } = STYLES[rules.suitCount];
  const style = {
    width: width * effort,
    moveCost,
    patience: PATIENCE,
    dealNoise: DEAL_NOISE,
    random: seededRandom(1),
  };
  let best = line;
  for (const deals of DEALS_KEPT) {
    if (meter.isSpent() || deals > state.stock.length / COLUMNS) break;
    const kept = upToDeal(best, deals);
    const from = kept.reduce((before, move) => playStep(rules, before, move).state, state);
    const { cost, steps } = tryBeam(from, meter, style);
    if (cost > 0) continue;
    const found = tidy(state, [...stepsOf(kept), ...steps], meter.memory);
    if (found.length < best.length) best = movesOf(rules, state, found);
  }
  return { moves: proved(rules, state, best), isShortest: best.length === fewestMoves(state) };
}

function upToDeal(line: readonly Move[], deals: number): Move[] {
  const ends = line.flatMap(({ card }, index) => (card === 'stock' ? [index + 1] : []));
  return line.slice(0, deals === 0 ? 0 : ends[deals - 1]);
}

/** A win joins the runs into one for every 13 cards. A move joins two at most, and a deal cannot make them fewer. */
function fewestMoves({ columns, faceDown, stock }: ClassicState): number {
  const runsIn = (column: ClassicState['stock']): number =>
    column.length === 0 ? 0 : 1 + runsIn(column.slice(0, -runLength(column)));
  const runs = columns.reduce((sum, column) => sum + runsIn(column), faceDown.flat().length);
  return stock.length / COLUMNS + runs - [columns, faceDown, stock].flat(2).length / KING;
}
