// Looks for weights that win in fewer positions, by following a slope estimated from random trials.
import { Command } from 'commander';
import { variantOption } from '../../src/cli/solve-options.js';
import { numberedDeal, type VariantId, VARIANTS } from '../../src/core/families/open/engine.js';
import { LazySearch } from '../../src/core/families/open/solver/lazy/lazy-search.js';
import { lazyWeightsFor } from '../../src/core/families/open/solver/lazy/tuned-weights.js';
import { seededRandom } from '../../src/core/search/random.js';
import { Layout } from '../../src/core/families/open/solver/search/layout.js';
import { Memory } from '../../src/core/search/memory.js';
import { RefiningSearch } from '../../src/core/families/open/solver/search/refining-search.js';
import { weightsFor } from '../../src/core/families/open/solver/search/tuned-weights.js';
import { mapWeights, type Weights } from '../../src/core/families/open/solver/search/weights.js';
import { winnableDeals } from './difficulty.js';
import { mean, sum } from './figures.js';
import { countOption, FIRST_TUNING_DEAL } from './ranges.js';

interface Flags {
  variant: VariantId;
  lazy?: boolean;
  wins: number;
  rounds: number;
  positions: number;
}

const PAIRS_A_ROUND = 60;
/** How far a trial strays from the weights, as a logarithm. */
const NUDGE = 0.35;
/** The size of the first step. The last is a sixth of it. */
const FIRST_STEP = 0.1;
/** Added to each search's positions, so that the slow deals, which take most of the time, count for more. */
const OVERHEAD = 2000;

type Effort = (weights: Weights, layout: Layout) => number;

export function tuneCommand(): Command {
  return new Command('tune')
    .description('fit weights for a tuned-weights.ts, starting from those there')
    .addOption(variantOption())
    .option('--lazy', 'fit those of the lazy search')
    .addOption(countOption('--wins <count>', 'how many winnable deals to fit to', 2000))
    .addOption(countOption('--rounds <count>', 'how many steps to take', 150))
    .addOption(countOption('--positions <count>', 'the budget of one search', 15_000))
    .action(tune);
}

function tune({ variant, lazy = false, wins, rounds, positions }: Flags): void {
  const rules = VARIANTS[variant];
  const Search = lazy ? LazySearch : RefiningSearch;
  if (!Search.isSoundFor(rules)) throw new Error(`That search cannot play ${rules.name}.`);
  // A logarithm, so that no one slow deal decides.
  const effortOf: Effort = (weights, layout) => {
    const search = new Search(layout, weights, new Memory(512));
    const spent = search.advance(positions) === 'won' ? search.positions : search.positions * 2;
    search.release();
    return Math.log(spent + OVERHEAD);
  };
  const random = seededRandom(1);
  const layouts = winnableDeals(rules.id, FIRST_TUNING_DEAL, wins, positions * 4).map(
    (number) => new Layout(rules, numberedDeal(rules, number)),
  );
  const report = (label: string, weights: Weights): void => {
    const typical = Math.exp(mean(layouts.map((layout) => effortOf(weights, layout)))) - OVERHEAD;
    console.log(`${label}: ${typical.toFixed(0)} positions a win with ${JSON.stringify(weights)}`);
  };

  let weights = lazy ? lazyWeightsFor(rules) : weightsFor(rules);
  report('Before', weights);
  for (let round = 0; round < rounds; round++) {
    const batch = Array.from({ length: PAIRS_A_ROUND }, () => layouts[Math.floor(random() * wins)]);
    const slope = slopeAt(weights, batch, effortOf, random);
    weights = moved(weights, slope, -FIRST_STEP * (1 - (5 * round) / (6 * rounds)));
  }
  report(
    'After',
    mapWeights(weights, (name) => Number(weights[name].toPrecision(2))),
  );
}

/** Tries each deal with the weights nudged in a random direction and in the opposite one. */
function slopeAt(weights: Weights, batch: Layout[], effortOf: Effort, random: () => number): Weights {
  const trials = batch.map((layout) => {
    const direction = mapWeights(weights, () => (random() < 0.5 ? -1 : 1));
    const [along, against] = [NUDGE, -NUDGE].map((size) => effortOf(moved(weights, direction, size), layout));
    return { direction, rise: along - against };
  });
  const noise = Math.hypot(...trials.map(({ rise }) => rise)) || 1;
  return mapWeights(
    weights,
    (name) => sum(trials.map(({ direction, rise }) => direction[name] * rise)) / noise,
  );
}

function moved(weights: Weights, direction: Weights, size: number): Weights {
  return mapWeights(weights, (name) => weights[name] * Math.exp(size * direction[name]));
}
