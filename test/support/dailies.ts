import { DataSource } from 'typeorm';
import { ContestsService } from '../../src/modules/contests/contests.service.js';
import { dailyRules } from '../../src/modules/daily/daily-contests.js';
import { DealEntity } from '../../src/modules/deals/deal.entity.js';
import { analysisColumns, newDeal } from '../../src/modules/deals/deal-rows.js';
import { endgame } from './boards.js';

let planted = 0;

/**
 * Stores a proved, public Fastness deal that one move wins, for suites that run no solver and set their own scores.
 * Its spare King of hearts is there to waste moves with. A suite can have 21 of them.
 */
export async function plantDeal({ app }) {
  const [suit, place] = ['SCD'[planted % 3], Math.floor(planted++ / 3) % 7];
  const board = endgame(['KH', ...Array(place).fill(''), `Q${suit} K${suit}`], [null, null]);
  const moves: any = [{ card: `K${suit}`, from: `column-${place + 2}`, to: 'cell-2', count: 1 }];
  const analysis = analysisColumns({ verdict: 'winnable', difficulty: 'easy', moves });
  const deal = {
    ...newDeal('fastness', board as any),
    ...analysis,
    siteId: null,
    pooled: false,
    isDeepened: true,
    puzzle: null,
  };
  await app.get(DataSource).manager.insert(DealEntity, { ...deal });
  return { ...deal, board } as any;
}

/** Makes such a deal the daily board of a date on every site, and on each that `server.createSite` makes later. */
export async function plantDaily(server, date) {
  const deal = await plantDeal(server);
  const publish = async ({ id: siteId }) => {
    const rules = dailyRules({ siteId, variant: 'fastness', date });
    await server.app.get(ContestsService).add(server.app.get(DataSource).manager, rules, deal);
    await server.sql('UPDATE contests SET "isSecret" = true WHERE id = $1', [rules.id]);
  };
  for (const site of await server.sql('SELECT id FROM sites')) await publish(site);
  const { createSite } = server;
  server.createSite = async (settings) => {
    const site = await createSite(settings);
    await publish(site);
    return site;
  };
  return deal;
}

/** Legal on a planted daily, and no nearer to a win. */
export function wastedMoves(count) {
  return Array.from({ length: count }, (_, index) => ({ card: 'KH', to: index % 2 ? 'column-1' : 'cell-1' }));
}
