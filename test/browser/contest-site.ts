import { CastellanClient, type ScheduleInput } from '../../client/sdk/index.js';
import { TWO_FROM_WON } from './boards.js';
import { expect, unhurry } from './fixtures.js';
import type { GamePage } from './game-page.js';

export const DAY_MS = 86_400_000;

export const fromNow = (ms: number) => new Date(Date.now() + ms).toISOString();

export const addDays = (date: string, days: number) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** Two ways to win `TWO_FROM_WON`. */
export const SHORT_WIN = [{ card: 'KC' }, { card: 'KD' }];
export const LONG_WIN = [{ card: 'QD', to: 'column-7' }, { card: 'KC' }, { card: 'KD' }];

export async function playLine(game: GamePage, line: { card: string; to?: string }[]) {
  for (const { card, to } of line) {
    const { moveCount } = await (await game.ready()).game();
    await (to ? game.drag(card, to) : game.click(card));
    await game.expectMoves(moveCount + 1);
  }
}

/** A site of the host's, with a short deal for its contests. Its day begins as late as any does, so that it can be turned. */
export async function contestSite({ server, host }: any) {
  const created = await server.command(
    'sites',
    'create',
    host.origin,
    '--origin',
    host.origin,
    '--time-zone',
    'Etc/GMT+12',
  );
  const api = new CastellanClient({ baseUrl: server.url, apiKey: created.secretKey });
  const { id: dealId } = await api.createDeal({ variant: 'fastness', text: TWO_FROM_WON });
  await api.analyseDeal(dealId, { wait: 25 });

  return {
    api,
    dealId,
    key: created.publishableKey as string,

    tokenOf: async (name: string) => (await api.createPlayer({ externalId: name, displayName: name })).token,

    challenge: (input = {}) =>
      api.createChallenge({
        name: 'Cup',
        endsAt: fromNow(DAY_MS),
        rounds: [{ dealId }, { dealId }],
        ...input,
      }),

    /** Only a coming day's board can be chosen, so the site then moves 24 hours east. Gives the date. */
    async setTodaysBoard(board: ScheduleInput, ...flags: string[]) {
      const date = addDays(new Date(Date.now() - DAY_MS / 2).toISOString().slice(0, 10), 1);
      await api.scheduleDaily('fastness', date, board);
      await server.command('sites', 'update', created.id, '--time-zone', 'Etc/GMT-12', ...flags);
      await expect.poll(async () => (await api.getSite()).timeZone).toBe('Etc/GMT-12');
      return date;
    },

    /** Wins a game of `TWO_FROM_WON`. */
    async win(token: string, gameId: string, moves = SHORT_WIN) {
      await unhurry({ id: gameId });
      await api.withToken(token).playMoves(gameId, { moves });
    },
  };
}
