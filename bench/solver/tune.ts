// Looks for weights that win in fewer positions, by a plain evolution strategy.
import { Command } from 'commander';
import { variantOption } from '../../src/cli/solve-options.js';
import { type VariantId, VARIANTS } from '../../src/engine/index.js';
import { startFinder } from '../../src/solver/entrants.js';
import { seededRandom } from '../../src/solver/random.js';
import { Layout } from '../../src/solver/search/layout.js';
import { Memory } from '../../src/solver/search/memory.js';
import type { Weights } from '../../src/solver/search/score.js';
import { jittered, mapWeights, weightsFor } from '../../src/solver/search/weights.js';
import { winnableBoards } from './difficulty.js';
import { mean } from './figures.js';
import { countOption, FIRST_TUNING_DEAL } from './ranges.js';

interface Flags {
  variant: VariantId;
  wins: number;
  rounds: number;
  positions: number;
}

const CANDIDATES = 12;
const SURVIVORS = 4;
const BATCH_SIZE = 50;
/** How far a weight strays in the first round. It falls to a third of that. */
const SPREAD = 1.2;

export function tuneCommand(): Command {
  return new Command('tune')
    .description('fit weights for src/solver/search/weights.ts, starting from those there')
    .addOption(variantOption())
    .addOption(countOption('--wins <count>', 'how many winnable deals to fit to', 400))
    .addOption(countOption('--rounds <count>', 'generations', 40))
    .addOption(countOption('--positions <count>', 'the budget of one search', 10_000))
    .action(tune);
}

function tune({ variant, wins, rounds, positions }: Flags): void {
  const rules = VARIANTS[variant];
  const random = seededRandom(1);
  const layouts = winnableBoards(rules, FIRST_TUNING_DEAL, wins, positions * 4).map(
    (board) => new Layout(rules, board),
  );
  let weights = weightsFor(rules);
  console.log(`Effort before: ${effortOf(weights, layouts, positions).toFixed(1)}`);
  for (let round = 0; round < rounds; round++) {
    const batch = Array.from({ length: BATCH_SIZE }, () => layouts[Math.floor(random() * wins)]);
    const spread = SPREAD * (1 - (2 * round) / (3 * rounds));
    const survivors = Array.from({ length: CANDIDATES }, () => jittered(weights, random, spread))
      .map((candidate) => ({ candidate, effort: effortOf(candidate, batch, positions) }))
      .sort((a, b) => a.effort - b.effort)
      .slice(0, SURVIVORS);
    weights = blend(survivors.map(({ candidate }) => candidate));
    console.log(JSON.stringify(weights));
  }
  console.log(`Effort after: ${effortOf(weights, layouts, positions).toFixed(1)}`);
}

/** The square root weighs slow wins more than a median would, without letting one of them decide. */
function effortOf(weights: Weights, layouts: Layout[], positions: number): number {
  const efforts = layouts.map((layout) => {
    const search = startFinder(layout, weights, new Memory(512));
    const spent = search.advance(positions) === 'won' ? search.positions : positions * 2;
    search.release();
    return Math.sqrt(spent);
  });
  return mean(efforts);
}

function blend(parents: Weights[]): Weights {
  const middle = mapWeights(parents[0], (name) => Math.exp(mean(parents.map((one) => Math.log(one[name])))));
  // Only the ratios matter. The scale is held so that scores stay within the queue's range.
  const scale = 24 / (middle.fixed + middle.disorder);
  return mapWeights(middle, (name) => Number((middle[name] * scale).toPrecision(2)));
}
