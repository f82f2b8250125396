import { Command } from 'commander';
import { type Review, review } from '../../src/core/coach/review.js';
import { numberedDeal } from '../../src/core/families/play.js';
import { SOLVERS } from '../../src/core/families/solvers.js';
import { type VariantId, VARIANTS } from '../../src/core/families/variants.js';
import { seededRandom } from '../../src/core/search/random.js';
import { describeMachine, quantile, startTable } from './figures.js';
import { countOption, dealNumbers, FIRST_MEASURED_DEAL, variantsOption } from './ranges.js';
import { falseClaims, randomGame } from './reviewed-games.js';

/** What a review job allows. */
const BUDGET = { milliseconds: 10_000, megabytes: 512 };

export function reviewsCommand(): Command {
  return new Command('reviews')
    .description('review random games with no stored solution, and replay every claim')
    .addOption(variantsOption())
    .addOption(countOption('--games <count>', 'games in all, from each variant in turn', 200))
    .action(({ variants, games }: { variants: VariantId[]; games: number }) => {
      console.log(`${describeMachine()}. Clock time, ${BUDGET.milliseconds / 1000} s a review.`);
      const measured = dealNumbers(FIRST_MEASURED_DEAL, games).map((number, index) =>
        measure(variants[index % variants.length], number),
      );
      const count = (has: (found: Review) => boolean): number =>
        measured.filter(({ found }) => has(found)).length;
      const times = measured.map(({ ms }) => ms);
      startTable(
        'games | deal undecided | with par | with a losing move | with needless moves | median ms | 90% ms | slowest ms',
      )(
        games,
        count(({ verdict }) => verdict === 'unknown'),
        count(({ shortestWin }) => shortestWin !== null),
        count(({ losingPly }) => losingPly !== null),
        count(({ needlessPlies }) => needlessPlies.length > 0),
        ...[0.5, 0.9, 1].map((share) => quantile(times, share).toFixed(0)),
      );
    });
}

function measure(variant: VariantId, number: number): { found: Review; ms: number } {
  const rules = VARIANTS[variant];
  const game = randomGame(variant, numberedDeal(rules, number), seededRandom(number));
  const started = performance.now();
  const found = review(rules, SOLVERS[variant], game, BUDGET);
  const ms = performance.now() - started;
  const wrong = falseClaims(variant, game, found);
  if (wrong.length > 0)
    throw new Error(`The review of ${variant} ${number} wrongly claims that ${wrong.join('; ')}.`);
  return { found, ms };
}
