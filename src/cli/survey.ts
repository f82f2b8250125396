import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import type { VariantId } from '../core/families/variants.js';
import {
  type DealRange,
  dealsOption,
  numbersIn,
  parseCount,
  timeLimitOption,
  variantOption,
  withoutOverlaps,
} from './solve-options.js';
import { describeSummary, summarise, type Tally } from './survey-summary.js';
import { type SurveyedDeal, surveyInThreads } from './survey-threads.js';

export type { SurveyedDeal };

/** Stores the deals. It must read them all. */
export type SaveSurvey = (variant: VariantId, results: AsyncIterable<SurveyedDeal>) => Promise<void>;

interface SurveyFlags {
  variant: VariantId;
  deals: DealRange[];
  timeLimit: number;
  threads: number;
  save?: boolean;
  json?: boolean;
}

const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001B[K';

export function surveyCommand(save: SaveSurvey): Command {
  return new Command('survey')
    .description('measure the share of deals that can be won')
    .addOption(variantOption())
    .addOption(dealsOption().makeOptionMandatory())
    .addOption(timeLimitOption())
    .option('--threads <count>', 'how many cores to use', parseCount, availableParallelism())
    .option('--save', 'store the deals, each win shortened and graded')
    .option('--json', 'print the summary as JSON')
    .action((flags: SurveyFlags) => run(flags, save));
}

async function run(flags: SurveyFlags, save: SaveSurvey): Promise<void> {
  const { variant } = flags;
  // A deal counted twice would make the interval look tighter than it is.
  const ranges = withoutOverlaps(flags.deals);
  const total = ranges.reduce((sum, { first, last }) => sum + last - first + 1, 0);
  const settings = { variant, milliseconds: flags.timeLimit, inFull: flags.save === true };
  const threads = Math.min(flags.threads, availableParallelism());
  const tally: Tally = { winnable: 0, unwinnable: 0, unknown: 0 };

  const results = tallied(surveyInThreads(settings, numbersIn(ranges), threads), tally, total);
  if (flags.save) await save(variant, results);
  else while (!(await results.next()).done);

  const summary = summarise(variant, tally);
  console.log(flags.json ? JSON.stringify(summary) : describeSummary(summary));
}

/** Passes the deals on, counting them and drawing a progress bar if someone is watching. */
async function* tallied(
  deals: AsyncIterable<SurveyedDeal>,
  tally: Tally,
  total: number,
): AsyncGenerator<SurveyedDeal> {
  const { stderr } = process;
  let done = 0;
  const redraw = (): boolean => {
    const bar = '#'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '-');
    return stderr.write(`${CLEAR_LINE}[${bar}] ${done}/${total}, ${tally.winnable} winnable`);
  };
  const timer = stderr.isTTY ? setInterval(redraw, REDRAW_MS) : undefined;
  try {
    for await (const deal of deals) {
      tally[deal.verdict]++;
      done++;
      yield deal;
    }
  } finally {
    clearInterval(timer);
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
  }
}
