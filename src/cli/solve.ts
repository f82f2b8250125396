import { Command, Option } from 'commander';
import type { Move } from '../core/cards/move.js';
import type { Family, State } from '../core/families/family.js';
import { hasStandardNotation } from '../core/families/notation.js';
import { numberedDeal } from '../core/families/play.js';
import { SOLVERS } from '../core/families/solvers.js';
import { type VariantId, VARIANTS } from '../core/families/variants.js';
import { answerText, type Notation, NOTATIONS } from '../core/messages/index.js';
import type { Verdict } from '../core/search/verdict.js';
import { TEXT_LAYOUTS, type TextLayout } from '../core/text/read.js';
import { readBoard } from './solve-input.js';
import { type DealRange, dealsOption, numbersIn, timeLimitOption, variantOption } from './solve-options.js';

interface SolveFlags {
  variant: VariantId;
  deals?: DealRange[];
  layout?: TextLayout;
  timeLimit: number;
  quick?: boolean;
  par?: boolean;
  notation?: Notation;
  json?: boolean;
}

/** One line of `--json`. */
export interface SolveReport {
  number: number | null;
  verdict: Verdict;
  ms: number;
  moves: Move[] | null;
}

export function solveCommand(): Command {
  return new Command('solve')
    .description('decide boards on one thread, with no database')
    .argument('[file]', 'board text, or - for standard input')
    .addOption(variantOption())
    .addOption(dealsOption())
    .addOption(
      new Option('--layout <lines>', 'what the lines of board text are')
        .choices(TEXT_LAYOUTS)
        .conflicts('deals'),
    )
    .addOption(timeLimitOption())
    .option('--quick', 'keep the first winning line instead of shortening it')
    .addOption(
      new Option('--par', 'search deeply for a short line, as the service does for par').conflicts('quick'),
    )
    .addOption(
      new Option('--notation <kind>', 'print each winning line as a paper would')
        .choices(NOTATIONS)
        .conflicts('json'),
    )
    .option('--json', 'print one line of JSON a board')
    .action(run);
}

async function run(file: string | undefined, flags: SolveFlags): Promise<void> {
  const rules = VARIANTS[flags.variant];
  if (flags.notation === 'standard' && !hasStandardNotation(rules))
    throw new Error(`${rules.name} has a stock, which standard notation cannot write. Use --notation words.`);
  const report = (state: State, number: number | null): string => {
    const solved = solveBoard(state, number, flags);
    return flags.json ? JSON.stringify(solved) : describe(solved, rules, state, flags.notation);
  };
  // A failed write reaches `print` too, which deals with it.
  process.stdout.on('error', () => {});

  if (file !== undefined && !flags.deals) {
    const state = await readBoard(rules, file, flags.layout);
    if (!flags.json) await print(rules.writeText(state));
    await print(report(state, null));
  } else if (file === undefined && flags.deals) {
    for (const number of numbersIn(flags.deals)) {
      const isRead = await print(report(numberedDeal(rules, number), number));
      if (!isRead) return;
    }
  } else throw new Error('Give either a board file (- for standard input) or --deals.');
}

function solveBoard(state: State, number: number | null, flags: SolveFlags): SolveReport {
  const started = performance.now();
  const options = { milliseconds: flags.timeLimit, quick: flags.quick };
  const solver = SOLVERS[flags.variant];
  const { verdict, moves: line } = solver.solve(state, options);
  const moves = line && flags.par ? solver.deepen(state, line, options).moves : line;
  return { number, verdict, ms: Math.round((performance.now() - started) * 100) / 100, moves };
}

function describe(
  { number, verdict, ms, moves }: SolveReport,
  rules: Family,
  start: State,
  notation?: Notation,
): string {
  const subject = number === null ? 'Board' : `Deal ${number}`;
  const length = moves ? ` in ${moves.length} ${moves.length === 1 ? 'move' : 'moves'}` : '';
  const heading = `${subject}: ${verdict}${length} (${Math.ceil(ms)} ms)`;
  if (moves && notation)
    return `${heading}\n${answerText('en', notation, { rules, start, line: moves }).trimEnd()}`;
  // A range of deals reads best as a list. Its lines are in `--json`.
  if (!moves || number !== null) return heading;
  const lines = moves.map((move, index) => `${String(index + 1).padStart(4)}. ${describeMove(move)}`);
  return [heading, ...lines, ...(rules.hasAids ? ['Auto complete plays the rest.'] : [])].join('\n');
}

function describeMove({ card, from, to, count }: Move): string {
  if (card === 'stock') return to === 'waste' ? 'draw' : to === 'stock' ? 'redeal' : 'deal';
  return `${card}${count > 1 ? ` (${count} cards)` : ''} ${from} > ${to}`;
}

/** Waits for the reader, and is false once it has gone, as `head` does. */
function print(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (error && error.code !== 'EPIPE') reject(error);
      else resolve(!error);
    });
  });
}
