// Fits the beam's weights so that, at each depth, the position that led to its win stands out from the others kept.
import { Command } from 'commander';
import {
  numberedDeal,
  type Variant,
  VARIANT_IDS,
  type VariantId,
  VARIANTS,
} from '../../src/core/families/open/engine.js';
import { Beam } from '../../src/core/families/open/solver/beam/beam.js';
import { BeamScorer } from '../../src/core/families/open/solver/beam/scorer.js';
import { BEAM_WEIGHTS } from '../../src/core/families/open/solver/beam/tuned-weights.js';
import { beamWeightsOf, FEATURES, ODDS_UNIT } from '../../src/core/families/open/solver/beam/weights.js';
import type { Hop } from '../../src/core/families/open/solver/codes.js';
import { Links } from '../../src/core/families/open/solver/line/links.js';
import { toHops } from '../../src/core/families/open/solver/line/to-moves.js';
import { solve } from '../../src/core/families/open/solver/solve.js';
import { Meter } from '../../src/core/search/meter.js';
import { seededRandom } from '../../src/core/search/random.js';
import { type Contest, fitSoftmax } from './softmax.js';
import { countOption, FIRST_TUNING_DEAL, variantsOption } from './ranges.js';

interface Flags {
  variants: VariantId[];
  wins: number;
  rounds: number;
  width: number;
}

const RIVALS = 5;
/** Neighbouring depths say much the same, so only this share of them is used. */
const DEPTH_SHARE = 0.35;
const UNIT_WEIGHTS = FEATURES.map((name) => beamWeightsOf(FEATURES.map((other) => Number(other === name))));

export function tuneBeamCommand(): Command {
  return new Command('tune-beam')
    .description('fit rows for beam/tuned-weights.ts, starting from those there')
    .addOption(variantsOption().choices(VARIANT_IDS).default(VARIANT_IDS))
    .addOption(countOption('--wins <count>', 'how many new deals each round wins', 100))
    .addOption(countOption('--rounds <count>', 'how many times to fit', 2))
    .addOption(countOption('--width <count>', 'the width of the beam', 100))
    .action((flags: Flags) => {
      for (const id of flags.variants) console.log(`'${id}': [${tune(VARIANTS[id], flags).join(', ')}],`);
    });
}

function tune(rules: Variant, { wins, rounds, width }: Flags): number[] {
  const random = seededRandom(1);
  const first = BEAM_WEIGHTS[rules.id].map((weight) => weight / ODDS_UNIT);
  const contests: Contest[] = [];
  let row = BEAM_WEIGHTS[rules.id];
  let number = FIRST_TUNING_DEAL;
  for (let round = 0; round < rounds; round++) {
    for (let won = 0; won < wins;) {
      const board = numberedDeal(rules, number++);
      const { moves } = solve(rules, board, { quick: true, positions: 5000 });
      if (!moves) continue;
      won++;
      const known = toHops(board, moves);
      const meter = Meter.start({});
      const beam = new Beam(
        rules,
        board,
        { width, known, toBeat: known.length, weights: beamWeightsOf(row) },
        meter.memory,
      );
      if (meter.run(beam, Infinity) === 'won')
        contests.push(...contestsOf(beam, known, new Links(rules, board), random));
      beam.release();
    }
    row = fitSoftmax(contests, first).map((weight) => Math.round(weight * ODDS_UNIT));
  }
  return [...row];
}

function contestsOf(beam: Beam, known: readonly Hop[], links: Links, random: () => number): Contest[] {
  const scorers = UNIT_WEIGHTS.map((weights) => new BeamScorer(links, weights));
  function featuresAfter(line: readonly Hop[]): number[] {
    const undos = line.map((hop) => links.play(hop));
    const features = scorers.map((scorer) => scorer.cost());
    for (const undo of undos.reverse()) links.play(undo);
    return features;
  }

  const { kept, starts } = beam.layers;
  const win = beam.line();
  // While the win follows the known line, its positions were kept whatever they cost.
  const parting = win.findIndex((hop, index) => hop !== known[index]);
  const contests: Contest[] = [];
  for (let depth = parting + 1; depth < win.length - 1; depth++) {
    if (random() > DEPTH_SHARE) continue;
    const anyNode = (): number => starts[depth] + Math.floor(random() * (starts[depth + 1] - starts[depth]));
    const rivals = Array.from({ length: RIVALS }, () => kept.movesTo(anyNode()));
    contests.push([win.slice(0, depth), ...rivals].map(featuresAfter));
  }
  return contests;
}
