import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { numberedDeal } from '../../src/core/families/play.js';
import { SOLVERS } from '../../src/core/families/solvers.js';
import { VARIANT_IDS, VARIANTS } from '../../src/core/families/variants.js';
import { startTable } from './figures.js';
import { countOption } from './ranges.js';

const VERDICTS_FILE = 'test/fixtures/verdicts.csv';

export function referenceCommand(): Command {
  return new Command('reference')
    .description(`check every verdict in ${VERDICTS_FILE}, of which the tests check a part`)
    .addOption(countOption('--positions <count>', 'the budget for a deal', 2_000_000))
    .action(({ positions }: { positions: number }) => {
      const rows = readFileSync(VERDICTS_FILE, 'utf8')
        .split(/\r?\n/)
        .map((line) => line.split(','));
      const printRow = startTable('variant | agreed | open there, decided here | undecided | contradicted');
      for (const variant of VARIANT_IDS.filter((id) => rows.some(([listed]) => listed === id))) {
        const rules = VARIANTS[variant];
        const tally = { agreed: 0, settled: 0, undecided: 0 };
        const contradicted: string[] = [];
        for (const [, number, expected] of rows.filter(([id]) => id === variant)) {
          const { verdict } = SOLVERS[variant].solve(numberedDeal(rules, Number(number)), {
            positions,
            quick: true,
          });
          if (verdict === 'unknown') tally.undecided++;
          else if (expected === 'open') tally.settled++;
          else if (expected === verdict) tally.agreed++;
          else contradicted.push(number);
        }
        printRow(rules.name, tally.agreed, tally.settled, tally.undecided, contradicted.join(', ') || 'none');
        if (contradicted.length > 0) process.exitCode = 1;
      }
    });
}
