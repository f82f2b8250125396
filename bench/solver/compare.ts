import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { type VariantId, VARIANTS } from '../../src/core/families/variants.js';
import { runCastellan } from './castellan.js';
import { drawChart } from './chart.js';
import { type Attempt, type Heat, heldTo, type Standings } from './contestant.js';
import { fcSolveCanPlay, runFcSolve } from './fc-solve.js';
import { describeMachine, mean, percent, quantile, startTable, sum } from './figures.js';
import { countOption, dealNumbers, FIRST_MEASURED_DEAL, variantsOption } from './ranges.js';
import { runSolvitaire, solvitaireCanPlay } from './solvitaire.js';

interface Flags {
  variants: VariantId[];
  deals: number;
  first: number;
  lines: number;
  baseline?: string;
  peerResults?: string;
  solvitaire?: string;
  chart?: string;
}

const SECONDS = 1;
const PATIENT_SECONDS = 10;
const DEAL_SHARES: Partial<Record<VariantId, number>> = { 'penelopes-web': 0.5, spider: 0.2 };
const US = 'Castellan';
const BASELINE = 'baseline build';
const FC_SOLVE = 'fc-solve -l lg';

export function compareCommand(): Command {
  return new Command('compare')
    .description('race the solver against fc-solve and Solvitaire on the same deals')
    .addOption(variantsOption())
    .addOption(countOption('--deals <count>', 'deals a variant; the slowest get fewer', 2000))
    .addOption(countOption('--first <number>', 'the first deal', FIRST_MEASURED_DEAL))
    .addOption(countOption('--lines <count>', 'how many deals that both win to shorten', 200))
    .option('--baseline <dist>', 'race the build of another version too')
    .option('--peer-results <folder>', "keep the peers' results here, and use those already there")
    .option('--solvitaire <path>', 'race this build of Solvitaire too')
    .option('--chart <file>', 'draw the share decided against time, as SVG')
    .action(compare);
}

function compare(flags: Flags): void {
  console.log(`${describeMachine()}. Processor time, ${SECONDS} s a deal, from deal ${flags.first}.`);
  const printRow = startTable(
    'variant | deals | solver | decided | won | total s | against ours | median ms | 90% ms | 99% ms | peak MB',
  );
  const results = flags.variants.map((variant) => {
    const count = Math.ceil(flags.deals * (DEAL_SHARES[variant] ?? 1));
    const standings = race({ variant, numbers: dealNumbers(flags.first, count), seconds: SECONDS }, flags);
    for (const [solver, attempts] of Object.entries(standings.attempts)) {
      printRow(VARIANTS[variant].name, count, solver, ...speedFigures(attempts, standings.attempts[US]));
    }
    return standings;
  });
  if (flags.chart) writeFileSync(flags.chart, drawChart(results.filter(hasPeer)));
  printPatience(results);
  printLines(results, flags.lines);
}

function race(heat: Heat, { baseline, peerResults, solvitaire }: Flags): Standings {
  const runBuilds = (): Attempt[][] => [
    runCastellan(heat, { quick: true }),
    baseline ? runCastellan(heat, { quick: true, build: baseline }) : [],
  ];
  // Our runs are short enough for one slow spell of the machine to spoil, so they are made before and after the peers'.
  const runs = [runBuilds()];
  const peers: Standings['attempts'] = {};
  if (fcSolveCanPlay(heat.variant)) {
    peers[FC_SOLVE] = kept(peerResults, 'fc-solve', heat, () => runFcSolve(heat, 'lg'));
  }
  if (solvitaire && solvitaireCanPlay(heat.variant)) {
    peers.Solvitaire = kept(peerResults, 'solvitaire', heat, () => runSolvitaire(solvitaire, heat));
  }
  runs.push(runBuilds(), runBuilds());
  const [ours, theBaseline] = [0, 1].map((build) => medianRun(runs.map((run) => run[build])));
  const entries = { [US]: ours, ...peers, [BASELINE]: theBaseline };
  const attempts = Object.fromEntries(
    Object.entries(entries)
      .filter(([, made]) => made.length > 0)
      .map(([solver, made]) => [solver, made.map((attempt) => heldTo(heat.seconds, attempt))]),
  );

  for (const [solver, theirs] of Object.entries(attempts)) {
    const refuted = heat.numbers.find(
      (_, index) => isWin(solver, theirs[index]) && attempts[US][index].verdict === 'unwinnable',
    );
    if (refuted) throw new Error(`${solver} wins ${heat.variant} deal ${refuted}, which we call unwinnable.`);
  }
  return { heat, attempts };
}

/** fc-solve's wins count only if their lines replay. */
function isWin(solver: string, { verdict, length }: Attempt): boolean {
  return verdict === 'winnable' && (solver !== FC_SOLVE || length !== null);
}

function medianRun(runs: Attempt[][]): Attempt[] {
  return runs.toSorted((a, b) => totalOf(a) - totalOf(b))[runs.length >> 1];
}

function totalOf(attempts: Attempt[]): number {
  return sum(attempts.map(({ ms }) => ms));
}

/** A peer takes minutes, and no change to our code changes its results. */
function kept(folder: string | undefined, peer: string, heat: Heat, run: () => Attempt[]): Attempt[] {
  if (!folder) return run();
  const file = join(folder, `${peer}-${heat.variant}-${heat.numbers[0]}-${heat.numbers.length}.json`);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(run()));
  return JSON.parse(readFileSync(file, 'utf8'));
}

function speedFigures(attempts: Attempt[], ours: Attempt[]): string[] {
  const times = attempts.map(({ ms }) => ms);
  return [
    percent(attempts.filter(isDecided).length, attempts.length),
    percent(attempts.filter(({ verdict }) => verdict === 'winnable').length, attempts.length),
    (sum(times) / 1000).toFixed(2),
    `${(sum(times) / totalOf(ours)).toFixed(2)}×`,
    ...[0.5, 0.9, 0.99].map((share) => Math.max(0, quantile(times, share)).toFixed(1)),
    peakOf(attempts),
  ];
}

/** Gives the deals that we left undecided more time. */
function printPatience(results: Standings[]): void {
  const printRow = startTable(`variant | undecided | at ${PATIENT_SECONDS} s | decided by then | peak MB`);
  for (const { heat, attempts } of results) {
    const numbers = heat.numbers.filter((_, index) => !isDecided(attempts[US][index]));
    if (numbers.length === 0) continue;
    const again = runCastellan({ ...heat, numbers, seconds: PATIENT_SECONDS }, { quick: true });
    const left = again.filter((attempt) => !isDecided(heldTo(PATIENT_SECONDS, attempt))).length;
    const total = heat.numbers.length;
    printRow(VARIANTS[heat.variant].name, numbers.length, left, percent(total - left, total), peakOf(again));
  }
}

function printLines(results: Standings[], count: number): void {
  const printRow = startTable(
    'variant | deals both win | fc-solve moves | ours, quick | shortened | ratio | mean extra ms | most extra ms',
  );
  for (const { heat, attempts } of results.filter(hasPeer)) {
    const shared = heat.numbers
      .map((number, index) => ({ number, quick: attempts[US][index], theirs: attempts[FC_SOLVE][index] }))
      .filter(({ quick, theirs }) => quick.length !== null && theirs.length !== null)
      .slice(0, count);
    if (shared.length === 0) continue;
    const numbers = shared.map(({ number }) => number);
    const shortened = runCastellan({ ...heat, numbers, seconds: PATIENT_SECONDS }, { quick: false });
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

function hasPeer({ attempts }: Standings): boolean {
  return FC_SOLVE in attempts;
}

function isDecided({ verdict }: Attempt): boolean {
  return verdict !== 'unknown';
}

function peakOf(attempts: Attempt[]): string {
  return attempts.reduce((peak, { megabytes }) => Math.max(peak, megabytes), 0).toFixed(0);
}
