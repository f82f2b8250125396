import { DataSource } from 'typeorm';
import { ContestsService } from '../../src/modules/contests/contests.service.js';
import { dailyRules } from '../../src/modules/daily/daily-contests.js';
import { newDeal } from '../../src/modules/deals/deal-rows.js';
import { DealsService } from '../../src/modules/deals/deals.service.js';
import { endgame } from './boards.js';

let planted = 0;

/**
 * Stores a proved Fastness deal that one move wins, for suites that run no solver and set their own scores.
 * Its spare King of hearts is there to waste moves with. A suite can have 21 of them.
 */
export async function plantDeal({ app }) {
  const [suit, place] = ['SCD'[planted % 3], Math.floor(planted++ / 3) % 7];
  const board = endgame(['KH', ...Array(place).fill(''), `Q${suit} K${suit}`], [null, null]);
  const solution = [{ card: `K${suit}`, from: `column-${place + 2}`, to: 'cell-2', count: 1 }];
  const analysis = { verdict: 'winnable', difficulty: 'easy', moves: solution };
  const found = { ...newDeal('fastness', board), analysis };
  return { ...(await app.get(DealsService).storeProved(app.get(DataSource).manager, found, null)), solution };
}

/** Publishes such a deal as the shared daily board of a date. */
export async function plantDaily({ app }, date) {
  const deal = await plantDeal({ app });
  await app
    .get(ContestsService)
    .add(app.get(DataSource).manager, dailyRules({ variant: 'fastness', date }, null), deal);
  return deal;
}

/** Legal on a planted daily, and no nearer to a win. */
export function wastedMoves(count) {
  return Array.from({ length: count }, (_, index) => ({ card: 'KH', to: index % 2 ? 'column-1' : 'cell-1' }));
}
