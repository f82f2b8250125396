import { writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { type VariantId, VARIANTS } from '../../src/engine/index.js';
import { runCastellan } from './castellan.js';
import { drawChart } from './chart.js';
import { type Attempt, type Heat, heldTo, type Standings } from './contestant.js';
import { runFcSolve } from './fc-solve.js';
import { describeMachine, mean, percent, quantile, startTable, sum } from './figures.js';
import {
  COMPARED_VARIANTS,
  countOption,
  dealNumbers,
  FIRST_MEASURED_DEAL,
  variantsOption,
} from './ranges.js';
import { runSolvitaire } from './solvitaire.js';

interface Flags {
  variants: VariantId[];
  deals: number;
  first: number;
  lines: number;
  solvitaire?: string;
  chart?: string;
}

const SECONDS = 1;
const PATIENT_SECONDS = 10;
const US = 'Castellan';
const FC_SOLVE = 'fc-solve -l lg';

export function compareCommand(): Command {
  return new Command('compare')
    .description('race the solver against fc-solve on the same deals')
    .addOption(variantsOption(COMPARED_VARIANTS))
    .addOption(countOption('--deals <count>', "deals a variant; Penelope's Web gets a quarter", 2000))
    .addOption(countOption('--first <number>', 'the first deal', FIRST_MEASURED_DEAL))
    .addOption(countOption('--lines <count>', 'how many deals that both win to shorten', 200))
    .option('--solvitaire <path>', 'race this build of Solvitaire too')
    .option('--chart <file>', 'draw the share decided against time, as SVG')
    .action(compare);
}

function compare(flags: Flags): void {
  console.log(`${describeMachine()}. Processor time, ${SECONDS} s a deal, from deal ${flags.first}.`);
  const printRow = startTable(
    'variant | deals | solver | decided | total s | against ours | median ms | 90% ms | 99% ms | peak MB',
  );
  const results = flags.variants.map((variant) => {
    const count = variant === 'penelopes-web' ? Math.ceil(flags.deals / 4) : flags.deals;
    const standings = race(
      { variant, numbers: dealNumbers(flags.first, count), seconds: SECONDS },
      flags.solvitaire,
    );
    for (const [solver, attempts] of Object.entries(standings.attempts)) {
      printRow(VARIANTS[variant].name, count, solver, ...speedFigures(attempts, standings.attempts[US]));
    }
    return standings;
  });
  if (flags.chart) writeFileSync(flags.chart, drawChart(results));
  printPatience(results);
  printLines(results, flags.lines);
}

function race(heat: Heat, solvitaire?: string): Standings {
  const held = (attempts: Attempt[]): Attempt[] => attempts.map((attempt) => heldTo(heat.seconds, attempt));
  const attempts: Standings['attempts'] = {
    [US]: held(runCastellan(heat, true)),
    [FC_SOLVE]: held(runFcSolve(heat)),
  };
  if (solvitaire) attempts.Solvitaire = held(runSolvitaire(solvitaire, heat));

  for (const [solver, theirs] of Object.entries(attempts)) {
    const refuted = heat.numbers.find(
      (_, index) => theirs[index].verdict === 'winnable' && attempts[US][index].verdict === 'unwinnable',
    );
    if (refuted) throw new Error(`${solver} wins ${heat.variant} deal ${refuted}, which we call unwinnable.`);
  }
  return { heat, attempts };
}

function speedFigures(attempts: Attempt[], ours: Attempt[]): string[] {
  const times = attempts.map(({ ms }) => ms);
  return [
    percent(attempts.filter(isDecided).length, attempts.length),
    (sum(times) / 1000).toFixed(1),
    `${(sum(times) / sum(ours.map(({ ms }) => ms))).toFixed(1)}×`,
    ...[0.5, 0.9, 0.99].map((share) => quantile(times, share).toFixed(1)),
    peakOf(attempts),
  ];
}

/** Gives the deals that we left undecided more time. */
function printPatience(results: Standings[]): void {
  const printRow = startTable(`variant | undecided | at ${PATIENT_SECONDS} s | decided by then | peak MB`);
  for (const { heat, attempts } of results) {
    const numbers = heat.numbers.filter((_, index) => !isDecided(attempts[US][index]));
    if (numbers.length === 0) continue;
    const again = runCastellan({ ...heat, numbers, seconds: PATIENT_SECONDS }, true);
    const left = again.filter((attempt) => !isDecided(heldTo(PATIENT_SECONDS, attempt))).length;
    const total = heat.numbers.length;
    printRow(VARIANTS[heat.variant].name, numbers.length, left, percent(total - left, total), peakOf(again));
  }
}

function printLines(results: Standings[], count: number): void {
  const printRow = startTable(
    'variant | deals both win | fc-solve moves | ours, quick | shortened | ratio | mean extra ms | most extra ms',
  );
  for (const { heat, attempts } of results) {
    const shared = heat.numbers
      .map((number, index) => ({ number, quick: attempts[US][index], theirs: attempts[FC_SOLVE][index] }))
      .filter(({ quick, theirs }) => quick.length !== null && theirs.length !== null)
      .slice(0, count);
    if (shared.length === 0) continue;
    const numbers = shared.map(({ number }) => number);
    const shortened = runCastellan({ ...heat, numbers, seconds: PATIENT_SECONDS }, false);
    const lengths = [shared.map(({ theirs }) => theirs), shared.map(({ quick }) => quick), shortened].map(
      (wins) => mean(wins.map(({ length }) => length ?? NaN)),
    );
    const extra = shortened.map(({ ms }, index) => ms - shared[index].quick.ms);
    printRow(
      VARIANTS[heat.variant].name,
      shared.length,
      ...lengths.map((length) => length.toFixed(1)),
      (lengths[2] / lengths[0]).toFixed(2),
      mean(extra).toFixed(0),
      quantile(extra, 1).toFixed(0),
    );
  }
}

function isDecided({ verdict }: Attempt): boolean {
  return verdict !== 'unknown';
}

function peakOf(attempts: Attempt[]): string {
  return attempts.reduce((peak, { megabytes }) => Math.max(peak, megabytes), 0).toFixed(0);
}
