// One search decides a position. Unless any line will do, two more then look for a shorter win: a hasty one, whose
// line serves if the budget runs out, and A*, which finds the shortest.
import { KING, rankOf } from '../../../cards/cards.js';
import type { Intent, Move } from '../../../cards/move.js';
import { countBits } from '../../../search/bits.js';
import { Meter } from '../../../search/meter.js';
import { verdictOf } from '../../../search/search.js';
import type { Verdict } from '../../../search/verdict.js';
import { proved, provedSolution } from '../../classic/solution.js';
import type { ClassicState } from '../../classic/state.js';
import { playStep } from '../../play.js';
import type { DeepenOptions, ShortLine, Solution, SolveOptions } from '../../solver.js';
import { freeCards } from '../moves.js';
import type { Pyramid } from '../pyramid.js';
import { type Aim, type Discard, DiscardSearch } from './search.js';

/** Clearing a card is worth going about eight cards further through the talon. */
const ANY_WIN: Aim = { score: ({ time, table }) => time + 8 * countBits(table) };
/** What a discard still to come counts for, against a move already made. */
const DISCARD_WEIGHTS = [2, 1];
/** Enough to prove nearly every deal's shortest win. */
const DEEP_POSITIONS = 5_000_000;

export function solve(rules: Pyramid, state: ClassicState, options: SolveOptions = {}): Solution {
  const meter = Meter.start(options);
  const { verdict, line } = search(rules, state, meter, ANY_WIN);
  const moves = verdict === 'winnable' && !options.quick ? shorten(rules, state, line, meter).moves : line;
  return provedSolution(rules, state, meter, verdict, moves);
}

export function deepen(
  rules: Pyramid,
  state: ClassicState,
  line: readonly Move[],
  { effort = 1, ...budget }: DeepenOptions = {},
): ShortLine {
  const meter = Meter.start(budget).part(1, DEEP_POSITIONS * effort);
  const { moves, isShortest } = shorten(rules, state, [...line], meter);
  return { moves: proved(rules, state, moves), isShortest };
}

function shorten(rules: Pyramid, state: ClassicState, win: Move[], meter: Meter): ShortLine {
  let moves = win;
  for (const weight of DISCARD_WEIGHTS) {
    const { verdict, line } = search(rules, state, meter, {
      score: (position, discards) => position.moves + weight * discards,
      shorterThan: moves.length,
    });
    if (verdict !== 'winnable') return { moves, isShortest: verdict === 'unwinnable' };
    moves = line;
  }
  return { moves, isShortest: true };
}

function search(
  rules: Pyramid,
  state: ClassicState,
  meter: Meter,
  aim: Aim,
): { verdict: Verdict; line: Move[] } {
  const discards = new DiscardSearch(state, meter.memory, aim);
  try {
    const verdict = verdictOf(meter.run(discards, Infinity));
    return { verdict, line: verdict === 'unwinnable' ? [] : withDraws(rules, state, discards.line()) };
  } finally {
    discards.release();
  }
}

/** Puts back the moves that the search takes for granted. */
function withDraws(rules: Pyramid, start: ClassicState, discards: readonly Discard[]): Move[] {
  const line: Move[] = [];
  let state = start;
  for (let next = 0; next < discards.length;) {
    const intent = towards(rules, state, discards[next]);
    const move = rules.resolve(rules.view(state), intent);
    if (!move.ok) throw new Error(`Pyramid's solver cannot reach ${discards[next].join(' and ')}.`);
    if (intent.card === discards[next][0]) next++;
    line.push(move.value);
    state = playStep(rules, state, move.value).state;
  }
  return line;
}

/** The discard itself if it can be made, or else the next move on the way to it. */
function towards(rules: Pyramid, state: ClassicState, discard: Discard): Intent {
  const free = freeCards(rules.view(state));
  const [from, to] = discard.map((card) => free.find((one) => one.card === card)?.pile);
  if (from && to) return { card: discard[0], to: from === to ? 'discard' : to };
  const { stock, waste } = state;
  const underKings = waste.findLast((card) => rankOf(card) !== KING);
  const isUnderKings = (from && underKings === discard[1]) || (to && underKings === discard[0]);
  if (isUnderKings) return { card: waste.at(-1)! };
  return { card: stock.length > 0 && rankOf(stock[0]) === KING ? stock[0] : 'stock' };
}
