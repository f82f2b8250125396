import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { parseCount } from '../../src/cli/solve-options.js';
import { isWinningLine, numberedDeal } from '../../src/core/families/play.js';
import { SOLVERS } from '../../src/core/families/solvers.js';
import { type VariantId, VARIANTS } from '../../src/core/families/variants.js';
import { winnableDeals } from './difficulty.js';
import { describeMachine, mean, percent, startTable, sum, timed } from './figures.js';
import { countOption, FIRST_MEASURED_DEAL, variantsOption } from './ranges.js';

interface Flags {
  variants: VariantId[];
  deals: number;
  first: number;
  reference?: string;
  effort?: number;
}

/** For finding a first win. A deal that takes more is left out, unless the reference lists it. */
const POSITIONS = 2_000_000;

export function parCommand(): Command {
  return new Command('par')
    .description("measure a hint's line from the opening, and par")
    .addOption(variantsOption())
    .addOption(countOption('--deals <count>', 'winnable deals a variant', 20))
    .addOption(countOption('--first <number>', 'the first deal to try', FIRST_MEASURED_DEAL))
    .option(
      '--reference <file>',
      'run the deals of a CSV of variant,number,moves instead, and compare with it',
    )
    .option('--effort <times>', 'compare with a search that does this many times the work', parseCount)
    .action((flags: Flags) => {
      console.log(`${describeMachine()}. Processor time. The time of par includes that of the hint.`);
      const printRow = startTable(
        'variant | deals | hint | ms | par | ms | most ms | proved | against | ratio',
      );
      for (const variant of flags.variants) {
        const listed = flags.reference ? readReference(flags.reference, variant) : null;
        const numbers = listed
          ? [...listed.keys()]
          : winnableDeals(variant, flags.first, flags.deals, POSITIONS);
        const results = numbers.map((number) => measure(variant, number, flags.effort, listed?.get(number)));
        if (results.length > 0) printRow(VARIANTS[variant].name, results.length, ...summarise(results));
      }
    });
}

interface Measured {
  hint: number;
  hintMs: number;
  par: number;
  parMs: number;
  isShortest: boolean;
  /** The length to compare with, if there is one. */
  against?: number;
}

function measure(variant: VariantId, number: number, effort?: number, listed?: number): Measured {
  const [rules, solver] = [VARIANTS[variant], SOLVERS[variant]];
  const deal = numberedDeal(rules, number);
  const [{ moves: line }, hintMs] = timed(() => solver.solve(deal));
  if (!line) throw new Error(`Deal ${number} of ${rules.name} was not won.`);
  const [{ moves, isShortest }, deepenMs] = timed(() => solver.deepen(deal, line));
  if (!isWinningLine(rules, deal, moves)) throw new Error(`The par of deal ${number} does not win.`);
  const against = effort ? solver.deepen(deal, line, { effort, megabytes: Infinity }).moves.length : listed;
  return { hint: line.length, hintMs, par: moves.length, parMs: hintMs + deepenMs, isShortest, against };
}

function summarise(results: Measured[]): string[] {
  const all = (name: keyof Measured): number[] => results.map((result) => Number(result[name]));
  const against = mean(all('against'));
  return [
    mean(all('hint')).toFixed(1),
    mean(all('hintMs')).toFixed(0),
    mean(all('par')).toFixed(1),
    mean(all('parMs')).toFixed(0),
    Math.max(...all('parMs')).toFixed(0),
    percent(sum(all('isShortest')), results.length),
    ...(against ? [against.toFixed(1), (mean(all('par')) / against).toFixed(3)] : ['', '']),
  ];
}

/** The moves of each deal, by its number. */
function readReference(path: string, variant: VariantId): Map<number, number> {
  const rows = readFileSync(path, 'utf8')
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return new Map(
    rows.filter(([id]) => id === variant).map(([, number, moves]) => [Number(number), Number(moves)]),
  );
}
