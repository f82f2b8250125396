import { Command } from 'commander';
import * as open from '../../src/core/families/open/engine.js';
import { hardness } from '../../src/core/families/open/solver/grade.js';
import { numberedDeal } from '../../src/core/families/play.js';
import { SOLVERS } from '../../src/core/families/solvers.js';
import { type VariantId, VARIANTS } from '../../src/core/families/variants.js';
import { DIFFICULTIES } from '../../src/core/search/verdict.js';
import { cpuMilliseconds } from './contestant.js';
import { percent, quantile, startTable } from './figures.js';
import { countOption, FIRST_MEASURED_DEAL, variantsOption } from './ranges.js';

/** Enough to win all but a few of the deals that can be won. */
const POSITIONS = 300_000;

export function difficultyCommand(): Command {
  return new Command('difficulty')
    .description("grade winnable deals, and show the thresholds that would cut an open game's into thirds")
    .addOption(variantsOption())
    .addOption(countOption('--wins <count>', 'winnable deals a variant', 1000))
    .addOption(countOption('--first <number>', 'the first deal', FIRST_MEASURED_DEAL))
    .action(({ variants, wins, first }: { variants: VariantId[]; wins: number; first: number }) => {
      const printRow = startTable(`variant | ${DIFFICULTIES.join(' | ')} | ms a grade | thirds fall at`);
      for (const variant of variants) {
        const numbers = winnableDeals(variant, first, wins, POSITIONS);
        const started = cpuMilliseconds();
        const grades = numbers.map((number) =>
          SOLVERS[variant].grade(numberedDeal(VARIANTS[variant], number)),
        );
        const ms = (cpuMilliseconds() - started) / wins;
        const shares = DIFFICULTIES.map((level) =>
          percent(grades.filter((grade) => grade === level).length, wins),
        );
        printRow(VARIANTS[variant].name, ...shares, ms.toFixed(0), thirdsOf(variant, numbers));
      }
    });
}

/** Their numbers. */
export function winnableDeals(variant: VariantId, first: number, count: number, positions: number): number[] {
  const numbers: number[] = [];
  for (let number = first; numbers.length < count; number++) {
    const { verdict } = SOLVERS[variant].solve(numberedDeal(VARIANTS[variant], number), {
      positions,
      quick: true,
    });
    if (verdict === 'winnable') numbers.push(number);
  }
  return numbers;
}

/** The other games are graded by a count of wins, which has no thresholds to fit. */
function thirdsOf(variant: VariantId, numbers: readonly number[]): string {
  if (VARIANTS[variant].family !== 'open') return '';
  const rules = open.VARIANTS[variant as open.VariantId];
  const scores = numbers.map((number) => hardness(rules, open.numberedDeal(rules, number)));
  return [1 / 3, 2 / 3].map((share) => quantile(scores, share).toFixed(2)).join(', ');
}
