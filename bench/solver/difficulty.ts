import { Command } from 'commander';
import {
  type OpenState,
  numberedDeal,
  type Rules,
  VARIANT_IDS,
  type VariantId,
  VARIANTS,
} from '../../src/core/families/open/engine.js';
import { difficultyOf, hardness } from '../../src/core/families/open/solver/grade.js';
import { solve } from '../../src/core/families/open/solver/index.js';
import { DIFFICULTIES } from '../../src/core/search/verdict.js';
import { cpuMilliseconds } from './contestant.js';
import { percent, quantile, startTable } from './figures.js';
import { countOption, FIRST_MEASURED_DEAL, variantsOption } from './ranges.js';

/** Enough to win all but a few of the deals that can be won. */
const POSITIONS = 300_000;

export function difficultyCommand(): Command {
  return new Command('difficulty')
    .description('grade winnable deals, and show the thresholds that would cut them into thirds')
    .addOption(variantsOption(VARIANT_IDS))
    .addOption(countOption('--wins <count>', 'winnable deals a variant', 1000))
    .addOption(countOption('--first <number>', 'the first deal', FIRST_MEASURED_DEAL))
    .action(({ variants, wins, first }: { variants: VariantId[]; wins: number; first: number }) => {
      const printRow = startTable(`variant | ${DIFFICULTIES.join(' | ')} | ms a grade | thirds fall at`);
      for (const rules of variants.map((variant) => VARIANTS[variant])) {
        const boards = winnableBoards(rules, first, wins, POSITIONS);
        const started = cpuMilliseconds();
        const scores = boards.map((board) => hardness(rules, board));
        const ms = (cpuMilliseconds() - started) / wins;
        const shares = DIFFICULTIES.map((level) =>
          percent(scores.filter((score) => difficultyOf(rules, score) === level).length, wins),
        );
        const thirds = [1 / 3, 2 / 3].map((share) => quantile(scores, share).toFixed(2));
        printRow(rules.name, ...shares, ms.toFixed(0), thirds.join(', '));
      }
    });
}

export function winnableBoards(rules: Rules, first: number, count: number, positions: number): OpenState[] {
  const boards: OpenState[] = [];
  for (let number = first; boards.length < count; number++) {
    const board = numberedDeal(rules, number);
    if (solve(rules, board, { positions, quick: true }).verdict === 'winnable') boards.push(board);
  }
  return boards;
}
