import { Command } from 'commander';
import { parseCount } from '../../src/cli/solve-options.js';
import { isWinningLine, numberedDeal } from '../../src/core/families/play.js';
import { SOLVERS } from '../../src/core/families/solvers.js';
import { type VariantId, VARIANTS } from '../../src/core/families/variants.js';
import { describeMachine, quantile, startTable, timed } from './figures.js';
import { countOption, FIRST_MEASURED_DEAL, variantsOption } from './ranges.js';

interface Flags {
  variants: VariantId[];
  moves: string[];
  puzzles: number;
}

export function puzzlesCommand(): Command {
  return new Command('puzzles')
    .description('time the search for a puzzle, with all the deals that it tries')
    .addOption(variantsOption())
    .option('--moves <counts...>', 'the lengths of the puzzles', ['4', '10', '15'])
    .addOption(countOption('--puzzles <count>', 'puzzles of each length in each variant', 11))
    .action(({ variants, moves, puzzles }: Flags) => {
      console.log(`${describeMachine()}. Processor time.`);
      const printRow = startTable('variant | moves | deals tried for each | median ms | most ms');
      for (const variant of variants.filter((id) => 'findPuzzle' in SOLVERS[id])) {
        for (const length of moves.map(parseCount)) {
          printRow(VARIANTS[variant].name, length, ...measure(variant, length, puzzles));
        }
      }
    });
}

function measure(variant: VariantId, length: number, count: number): string[] {
  const rules = VARIANTS[variant];
  let tried = 0;
  function findNext(): void {
    for (;;) {
      const number = FIRST_MEASURED_DEAL + tried++;
      const puzzle = SOLVERS[variant].findPuzzle!(numberedDeal(rules, number), length);
      if (!puzzle) continue;
      if (puzzle.moves.length === length && isWinningLine(rules, puzzle.state, puzzle.moves)) return;
      throw new Error(`The puzzle from deal ${number} is not won in ${length} moves.`);
    }
  }
  const times = Array.from({ length: count }, () => timed(findNext)[1]);
  return [(tried / count).toFixed(1), ...[0.5, 1].map((share) => quantile(times, share).toFixed(0))];
}
