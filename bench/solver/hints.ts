import { Command } from 'commander';
import { type Advice, advise } from '../../src/core/coach/advise.js';
import type { Family, State } from '../../src/core/families/family.js';
import { isWinningLine, numberedDeal, playStep } from '../../src/core/families/play.js';
import { SOLVERS } from '../../src/core/families/solvers.js';
import { type VariantId, VARIANTS } from '../../src/core/families/variants.js';
import { seededRandom } from '../../src/core/search/random.js';
import { describeMachine, percent, quantile, startTable } from './figures.js';
import { countOption, FIRST_MEASURED_DEAL, variantsOption } from './ranges.js';

/** What a hint job allows. */
const BUDGET = { milliseconds: 10_000, megabytes: 512 };
const FEWEST_MOVES = 10;
const MOST_MOVES = 40;

export function hintsCommand(): Command {
  return new Command('hints')
    .description(`ask for a hint after ${FEWEST_MOVES} to ${MOST_MOVES} random moves`)
    .addOption(variantsOption())
    .addOption(countOption('--games <count>', 'games a variant', 200))
    .action(({ variants, games }: { variants: VariantId[]; games: number }) => {
      console.log(`${describeMachine()}. Clock time, ${BUDGET.milliseconds / 1000} s a hint.`);
      const printRow = startTable(
        'variant | hints | decided | winnable | lost, with a way back | proved the latest | median ms | 99% ms',
      );
      for (const variant of variants) printRow(VARIANTS[variant].name, games, ...measure(variant, games));
    });
}

function measure(variant: VariantId, count: number): (string | number)[] {
  const [rules, solver] = [VARIANTS[variant], SOLVERS[variant]];
  const tally = { winnable: 0, unwinnable: 0, unknown: 0, rescued: 0, latest: 0 };
  const times: number[] = [];
  for (let number = FIRST_MEASURED_DEAL; times.length < count; number++) {
    const states = playAtRandom(rules, number);
    if (states.length <= FEWEST_MOVES) continue;
    const started = performance.now();
    const advice = advise(rules, solver, states, BUDGET);
    times.push(performance.now() - started);

    if (!leadsToWin(rules, states, advice)) throw new Error(`The advice for deal ${number} does not win.`);
    tally[advice.verdict]++;
    if (!advice.rescue) continue;
    tally.rescued++;
    const oneUndoShort = states.at(-advice.rescue.undoSteps)!;
    if (solver.solve(oneUndoShort, { ...BUDGET, quick: true }).verdict === 'unwinnable') tally.latest++;
  }
  const slow = [0.5, 0.99].map((share) => quantile(times, share).toFixed(0));
  return [percent(count - tally.unknown, count), tally.winnable, tally.rescued, tally.latest, ...slow];
}

/** The game's positions. It stops early if the game gets stuck. */
function playAtRandom(rules: Family, number: number): State[] {
  const random = seededRandom(number);
  const length = FEWEST_MOVES + Math.floor(random() * (MOST_MOVES - FEWEST_MOVES + 1));
  const states = [numberedDeal(rules, number)];
  while (states.length <= length) {
    const moves = rules.moves(rules.view(states.at(-1)!));
    if (moves.length === 0) break;
    states.push(playStep(rules, states.at(-1)!, moves[Math.floor(random() * moves.length)]).state);
  }
  return states;
}

function leadsToWin(rules: Family, states: readonly State[], { moves, rescue }: Advice): boolean {
  if (moves) return isWinningLine(rules, states.at(-1)!, moves);
  return !rescue || isWinningLine(rules, states.at(-1 - rescue.undoSteps)!, rescue.moves);
}
