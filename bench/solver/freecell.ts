// The two measures that FreeCell solvers are known by: the time for Microsoft's deals, and the length of a line.
import { Command } from 'commander';
import { runCastellan } from './castellan.js';
import type { Attempt } from './contestant.js';
import { runFcSolve } from './fc-solve.js';
import { describeMachine, mean, startTable, sum } from './figures.js';
import { countOption, dealNumbers, FIRST_MEASURED_DEAL } from './ranges.js';
import { runTimed } from './timed-program.js';

const SECONDS_A_DEAL = 60;
const SECONDS_FOR_RANGE = 600;

export function freecellCommand(): Command {
  return new Command('freecell')
    .description(
      "race fc-solve's range solver from deal 1, and compare lines with those of its shortest preset",
    )
    .addOption(countOption('--deals <count>', 'the last deal of the range', 32_000))
    .addOption(countOption('--lines <count>', 'how many lines to compare', 100))
    .action(({ deals, lines }: { deals: number; lines: number }) => {
      console.log(`${describeMachine()}. Processor time.`);
      raceRange(deals);
      compareLines(lines);
    });
}

function raceRange(last: number): void {
  const numbers = dealNumbers(1, last);
  const ours = runCastellan({ variant: 'freecell', numbers, seconds: SECONDS_A_DEAL }, { quick: true });
  const ourTime = sum(ours.map(({ ms }) => ms));
  const dealsThatAre = (verdict: string): string =>
    numbers.filter((_, index) => ours[index].verdict === verdict).join(', ') || 'none';

  const command = `freecell-solver-range-parallel-solve 1 ${last} ${last} -l lg`.split(' ');
  const { output, ms } = runTimed(command, '', SECONDS_FOR_RANGE);
  const unsolved = [...output.matchAll(/^(?:Unsolved|Intractable) Board No\. (\d+)/gm)].map(
    ([, number]) => number,
  );

  const printRow = startTable('solver | deals | lost | undecided | total s | against ours');
  printRow(
    'Castellan',
    last,
    dealsThatAre('unwinnable'),
    dealsThatAre('unknown'),
    (ourTime / 1000).toFixed(2),
    '',
  );
  printRow(
    'fc-solve -l lg',
    last,
    '',
    unsolved.join(', ') || 'none',
    (ms / 1000).toFixed(2),
    `${(ms / ourTime).toFixed(2)}×`,
  );
}

function compareLines(count: number): void {
  const heat = {
    variant: 'freecell',
    numbers: dealNumbers(FIRST_MEASURED_DEAL, count),
    seconds: SECONDS_A_DEAL,
  } as const;
  const entries: Record<string, Attempt[]> = {
    'Castellan, shortened': runCastellan(heat, { quick: false }),
    'fc-solve -l qsi': runFcSolve(heat, 'qsi'),
  };
  const isWonByAll = (_: Attempt, index: number): boolean =>
    Object.values(entries).every((attempts) => attempts[index].length !== null);

  const printRow = startTable('solver | deals both win | mean moves | mean ms');
  for (const [solver, attempts] of Object.entries(entries)) {
    const wins = attempts.filter(isWonByAll);
    const [moves, ms] = [wins.map(({ length }) => length ?? NaN), wins.map((win) => win.ms)].map(mean);
    printRow(solver, wins.length, moves.toFixed(1), ms.toFixed(1));
  }
}
