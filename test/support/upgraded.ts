import { DAY } from '../../src/platform/clock.js';
import { endOf } from './deployment.js';
import { winByHints } from './play.js';
import { serve, TestClock } from './server.js';

/** An old deal gets the deep search when it is next asked for, and its par may then fall. */
function withoutPar(body) {
  return JSON.parse(JSON.stringify(body), (key, value) => (key === 'solutionLength' ? undefined : value));
}

/**
 * The cases for a database that an earlier version wrote, all through the API. `prepare` gives its `env`, its
 * `remove`, and the `facts` of scripts/play-history.js.
 */
export function itOpensWhole(version, prepare) {
  let installation, server, clock, facts, guest, member, user;
  let site, login, sessions, games, hints, daily, leaderboard;
  const caller = (name) =>
    sessions[name]
      ? server.nobody.as(sessions[name])
      : server.nobody.with({ 'x-api-key': name === 'desk' ? facts.deskKey : site.secretKey });
  const isBefore030 = ['0.1.0', '0.2.0'].includes(version);

  beforeAll(async () => {
    installation = await prepare();
    facts = installation.facts;
    ({ site, login, sessions, games, hints, daily, leaderboard } = facts);
    // The server wakes at the moment of the dump, whatever the date is now.
    clock = new TestClock(facts.dumpedAt);
    server = await serve(installation.env, { clock });
    [guest, member, user] = ['guest', 'member', 'user'].map(caller);
  }, 300_000);
  afterAll(async () => {
    await server?.stop();
    await installation?.remove();
  });

  it('answers every recorded read as before', async () => {
    expect(facts.views.length).toBeGreaterThan(20);
    for (const { as, path, body } of facts.views) {
      // The worker may have answered this game's pending hint by now.
      if (body.id === hints.pending.gameId) delete body.hintCount;
      expect({ as, path, body: await caller(as).get(path) }).toMatchObject({
        as,
        path,
        body: withoutPar(body),
      });
    }
  });

  it("keeps each member's wins, bests and streaks", async () => {
    for (const [as, rows] of Object.entries<any>(facts.stats)) {
      const { items } = await caller(as).get('/v1/players/me/stats');
      expect(items).toEqual(expect.arrayContaining(rows.map((row) => expect.objectContaining(row))));
    }
  });

  it('knows a repeat by its idempotency key, and refuses the key for another request', async () => {
    expect(facts.repeats.length).toBeGreaterThan(5);
    for (const { as, key, method, path, input, answer } of facts.repeats) {
      const keyed = caller(as).with({ 'idempotency-key': key });
      expect({ key, answer: await keyed.call(method, path, input) }).toMatchObject({
        key,
        answer: withoutPar(answer),
      });
      const other = await keyed.refusal('POST', '/v1/deals', { variant: 'citadel', number: 99 });
      expect([key, other.code]).toEqual([key, 'IDEMPOTENCY_KEY_REUSED']);
    }
  });

  it('keeps a merged guest gone, and their games with the member', async () => {
    expect((await caller('merged').refusal('GET', '/v1/players/me')).code).toBe('UNAUTHENTICATED');
    const undone = await member.post(`/v1/games/${games.merged.id}/undo`);
    expect(undone).toMatchObject({ playerId: member.player.id, moveCount: games.merged.moveCount - 1 });
  });

  it('redoes a restarted game to where it was', async () => {
    const { id, moveCount, board } = games.beforeRestart;
    expect((await guest.post(`/v1/games/${id}/redo`, { steps: moveCount })).board).toMatchObject(board);
  });

  it('finishes the analysis that was pending', async () => {
    const path = `/v1/deals/${facts.pendingAnalysis}/analysis?wait=25`;
    expect(await guest.get(path)).toMatchObject({ status: 'done', verdict: 'winnable' });
  });

  it('finds each player by name, and counts those who have played', async () => {
    const site = caller('site');
    const { items: players } = await site.get('/v1/players?limit=100');
    for (const player of players)
      expect(
        (await site.get(`/v1/players?search=${encodeURIComponent(player.displayName)}`)).items,
      ).toContainEqual(player);
    const { items: played } = await site.get('/v1/games?played=true&limit=100');
    expect((await site.get('/v1/site/stats')).players).toBe(
      new Set(played.map(({ playerId }) => playerId)).size,
    );
  });

  it("counts the games in their site's statistics", async () => {
    const { items: stored } = await caller('site').get('/v1/games?limit=100');
    const { items } = await caller('site').get('/v1/site/stats');
    const sum = (rows, count) => rows.reduce((total, row) => total + Number(count(row)), 0);
    const played = stored.filter((game) => game.moveCount > 0 || game.canRedo);
    expect(played.length).toBeGreaterThan(0);
    expect(['played', 'dailyPlayed', 'won', 'hints'].map((name) => sum(items, (row) => row[name]))).toEqual([
      played.length,
      sum(played, (game) => game.daily !== null),
      sum(stored, (game) => game.status === 'won'),
      sum(stored, (game) => game.hintCount),
    ]);
  });

  it('shows each player what they saw before', async () => {
    expect(await member.get(`/v1/games/${games.won.id}`)).toMatchObject(games.won);
    expect(await user.get(`/v1/games/${games.following.id}`)).toMatchObject(games.following);
    expect(await guest.get(`/v1/games/${games.undone.id}`)).toMatchObject(games.undone);
    expect(await guest.get(`/v1/hints/${hints.answered.id}`)).toMatchObject(hints.answered);
    expect(await member.get(`/v1/daily/fastness?date=${daily.date}`)).toMatchObject({
      deal: withoutPar(daily.deal),
    });
    const { items } = await member.get(`/v1/daily/fastness/leaderboard?date=${daily.date}`);
    expect(items).toMatchObject(leaderboard);
  });

  if (isBefore030) {
    it("gives the daily's old line the deep search", async () => {
      const path = `/v1/deals/${daily.deal.id}/analysis?wait=25`;
      const { solutionLength } = await caller('site').post(path);
      expect(solutionLength).toBeLessThanOrEqual(daily.deal.analysis.solutionLength);
      const stored = await server.sql('SELECT "isDeepened" FROM deals WHERE id = $1', [daily.deal.id]);
      expect(stored).toEqual([{ isDeepened: true }]);
    });

    it("keeps the daily that all sites shared as each one's own, and now knows a copy of it", async () => {
      const path = `/v1/daily/fastness?date=${daily.date}`;
      for (const client of [server.nobody, caller('site')])
        expect((await client.get(path)).deal.id).toBe(daily.deal.id);
      const { board } = daily.deal;
      const copy = { variant: 'fastness', board: { ...board, columns: board.columns.toReversed() } };
      for (const input of [copy, { dealId: daily.deal.id }])
        expect((await user.refusal('POST', '/v1/games', input)).code).toBe('DAILY_IN_PROGRESS');
      expect((await (await server.createSite()).browser.get(path)).deal.id).not.toBe(daily.deal.id);
    });
  }

  it('sums the ranked wins as standings, and goes on from a leaderboard cursor of that release', async () => {
    const DAILY = '/v1/daily/fastness';
    const totals = leaderboard.map(({ rank, displayName, rankedMoves, seconds, assisted }) => ({
      rank,
      displayName,
      rankedMoves,
      seconds,
      wins: 1,
      assistedWins: Number(assisted),
    }));
    for (const period of ['week', 'month', 'all'])
      expect((await member.get(`${DAILY}/standings?period=${period}&date=${daily.date}`)).items).toEqual(
        totals,
      );

    const [{ assisted, rankedMoves, seconds }, ...rest] = leaderboard;
    const position = [
      assisted,
      rankedMoves,
      Math.round(seconds * 1000),
      'ffffffff-ffff-ffff-ffff-ffffffffffff',
    ];
    const cursor = Buffer.from(JSON.stringify(position)).toString('base64url');
    expect(
      (await member.get(`${DAILY}/leaderboard?date=${daily.date}&cursor=${cursor}`)).items,
    ).toMatchObject(rest);
  });

  if (!isBefore030) {
    it.each(['klondike-three', 'spider-one-suit', 'pyramid', 'tripeaks', 'golf', 'puzzle'])(
      'keeps the cards of %s, so that the game can be taken back and won',
      async (name) => {
        const { id, dealId, moveCount } = games[name];
        await user.post(`/v1/games/${id}/undo`, { steps: moveCount });
        const solution = await caller('site').get(`/v1/deals/${dealId}/solution`);
        expect((await user.post(`/v1/games/${id}/moves/batch`, solution)).status).toBe('won');
      },
    );
  }

  it('answers the hint that was pending', async () => {
    expect(hints.pending.status).toBe('queued');
    expect(await endOf(guest, hints.pending)).toMatchObject({ status: 'done', verdict: 'winnable' });
  });

  it('plays on: redo, restart, and hints to a win', async () => {
    const path = `/v1/games/${games.undone.id}`;
    expect((await guest.post(`${path}/redo`, { steps: 2 })).moveCount).toBe(games.undone.moveCount + 2);
    const { board } = await guest.get(`/v1/deals/${games.undone.dealId}`);
    expect((await guest.post(`${path}/restart`)).board).toMatchObject(board);
    await winByHints(user, games.following);
  });

  if (isBefore030) {
    it('shows the site a ranked win with all its moves, no times and no signals', async () => {
      const path = `/v1/games/${games.siteDaily.id}`;
      const { signals, moveCount } = await caller('site').get(path);
      const { items } = await caller('site').get(`${path}/moves`);
      const times = items.filter(({ automatic }) => !automatic).map(({ elapsedMs }) => elapsedMs);
      expect([signals, times]).toEqual([null, Array(moveCount).fill(null)]);
    });
  }

  it('ranks a daily game that was begun before and is won after', async () => {
    const latecomer = caller('latecomer');
    const { id, moveCount } = await latecomer.post('/v1/daily/fastness/games', { date: daily.date });
    expect(id).toBe(games.unfinishedDaily.id);
    const won = await latecomer.post(`/v1/games/${id}/moves/batch`, {
      moves: facts.dailyLine.slice(moveCount),
    });
    expect(won).toMatchObject({ status: 'won', daily: { ranked: true, assisted: true } });
    const { items, me } = await latecomer.get(`/v1/daily/fastness/leaderboard?date=${daily.date}`);
    expect([items.length, me.assisted]).toEqual([leaderboard.length + 1, true]);
    const seconds = items.map((row) => Math.floor(row.seconds)).sort((a, b) => a - b);
    expect(await latecomer.get(`/v1/daily/fastness/summary?date=${daily.date}`)).toMatchObject({
      started: items.length,
      won: items.length,
      medianSeconds: (seconds[(items.length - 1) >> 1] + seconds[items.length >> 1]) / 2,
    });
  });

  if (isBefore030) {
    it('ends at a log-out the token that a member may have had as a guest', async () => {
      const logIn = async () => server.nobody.as(await server.nobody.post('/v1/auth/login', login));
      const [leaving, staying] = [await logIn(), await logIn()];
      await leaving.post('/v1/auth/logout');
      const statuses = [member, staying, user].map((each) => each.send('GET', '/v1/players/me'));
      expect((await Promise.all(statuses)).map(({ status }) => status)).toEqual([401, 200, 200]);
    });
  }

  it("keeps passwords, the site's keys and the daily archive years later", async () => {
    clock.advance(1000 * DAY);
    const returned = server.nobody.as(await server.nobody.post('/v1/auth/login', login));
    expect(await returned.post('/v1/daily/fastness/games', { date: daily.date })).toMatchObject({
      id: games.won.id,
      status: 'won',
    });
    const { externalId } = sessions.user.player;
    const { player } = await server.nobody.with({ 'x-api-key': site.secretKey }).user(externalId);
    expect(player).toMatchObject(sessions.user.player);
  });
}
