import { Command } from 'commander';
import {
  apply,
  type Board,
  isWinningLine,
  legalMoves,
  type Move,
  numberedDeal,
  type Rules,
  VARIANT_IDS,
  type VariantId,
  VARIANTS,
} from '../../src/core/families/open/index.js';
import { type Advice, advise, solve } from '../../src/core/families/open/solver/index.js';
import { seededRandom } from '../../src/core/search/random.js';
import { describeMachine, percent, quantile, startTable } from './figures.js';
import { countOption, FIRST_MEASURED_DEAL, variantsOption } from './ranges.js';

/** What a hint job allows. */
const BUDGET = { milliseconds: 10_000, megabytes: 512 };
const FEWEST_MOVES = 10;
const MOST_MOVES = 40;

interface Game {
  start: Board;
  played: Move[];
}

export function hintsCommand(): Command {
  return new Command('hints')
    .description(`ask for a hint after ${FEWEST_MOVES} to ${MOST_MOVES} random moves`)
    .addOption(variantsOption(VARIANT_IDS))
    .addOption(countOption('--games <count>', 'games a variant', 200))
    .action(({ variants, games }: { variants: VariantId[]; games: number }) => {
      console.log(`${describeMachine()}. Clock time, ${BUDGET.milliseconds / 1000} s a hint.`);
      const printRow = startTable(
        'variant | hints | decided | winnable | lost, with a way back | proved the latest | median ms | 99% ms',
      );
      for (const variant of variants)
        printRow(VARIANTS[variant].name, games, ...measure(VARIANTS[variant], games));
    });
}

function measure(rules: Rules, count: number): (string | number)[] {
  const tally = { winnable: 0, unwinnable: 0, unknown: 0, rescued: 0, latest: 0 };
  const times: number[] = [];
  for (let number = FIRST_MEASURED_DEAL; times.length < count; number++) {
    const game = playAtRandom(rules, number);
    if (game.played.length < FEWEST_MOVES) continue;
    const started = performance.now();
    const advice = advise(rules, game.start, game.played, BUDGET);
    times.push(performance.now() - started);

    if (!leadsToWin(rules, game, advice)) throw new Error(`The advice for deal ${number} does not win.`);
    tally[advice.verdict]++;
    if (!advice.rescue) continue;
    tally.rescued++;
    const oneUndoShort = undo(game, advice.rescue.undoSteps - 1);
    if (solve(rules, oneUndoShort, { ...BUDGET, quick: true }).verdict === 'unwinnable') tally.latest++;
  }
  const slow = [0.5, 0.99].map((share) => quantile(times, share).toFixed(0));
  return [percent(count - tally.unknown, count), tally.winnable, tally.rescued, tally.latest, ...slow];
}

/** Stops early if the game gets stuck. */
function playAtRandom(rules: Rules, number: number): Game {
  const random = seededRandom(number);
  const length = FEWEST_MOVES + Math.floor(random() * (MOST_MOVES - FEWEST_MOVES + 1));
  const start = numberedDeal(rules, number);
  const played: Move[] = [];
  for (let board = start; played.length < length;) {
    const moves = legalMoves(rules, board);
    if (moves.length === 0) break;
    const move = moves[Math.floor(random() * moves.length)];
    played.push(move);
    board = apply(board, move);
  }
  return { start, played };
}

function undo({ start, played }: Game, steps: number): Board {
  return played.slice(0, played.length - steps).reduce(apply, start);
}

function leadsToWin(rules: Rules, game: Game, { moves, rescue }: Advice): boolean {
  if (moves) return isWinningLine(rules, undo(game, 0), moves);
  return !rescue || isWinningLine(rules, undo(game, rescue.undoSteps), rescue.moves);
}
