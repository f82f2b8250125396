// Every way that a caller might try to get at a board which Castellan has dealt for one site's contest.
import { DataSource } from 'typeorm';
import { AttemptsService } from '../../src/modules/contests/attempts.service.js';
import { apply, formatBoard } from '../../src/core/families/open/engine.js';
import { PlayersService } from '../../src/modules/players/players.service.js';
import { graphqlOutcome, restOutcome, tally } from '../support/outcomes.js';
import { eventually } from '../support/processes.js';
import { finishedHint } from '../support/play.js';
import { TestClock, useServer } from '../support/server.js';

const [NOW, START, END] = ['2030-06-10T12:00:00Z', '2030-06-11T00:00:00Z', '2030-06-12T12:00:00Z'];
const variant = 'freecell';
const clock = new TestClock(NOW);
const server = useServer({ clock });
let home, away;

beforeAll(async () => void ([home, away] = [await server.createSite(), await server.createSite()]));
beforeEach(() => clock.set(NOW));

async function outsiders() {
  const member = await home.server.user();
  const ofHome = [home.browser, await home.browser.guest(), member, member.with(home.server.headers)];
  return { ofHome, foreign: [server.nobody, away.browser, away.server, await away.server.user()] };
}

/** Each request's outcome. A caller with no player skips the ones that need one. */
async function outcomes(client, requests) {
  const allowed = requests.filter(
    (request) => client.player || !/\/v1\/games|createGame/.test(String(request)),
  );
  const results = [];
  for (const request of allowed) {
    const isGraphql = typeof request === 'string';
    results.push(
      isGraphql
        ? graphqlOutcome(await client.sendGraphql(request))
        : restOutcome(await client.send(...request)),
    );
  }
  return Object.keys(tally(results));
}

const viewing = (id) => [
  ...['', '/board.txt', '/board.svg'].map((tail) => ['GET', `/v1/deals/${id}${tail}`]),
  `{ deal(id: "${id}") { text } }`,
];
const analysing = (id) => [
  ['GET', `/v1/deals/${id}/analysis`],
  ['POST', `/v1/deals/${id}/analysis`],
  `mutation { analyseDeal(dealId: "${id}") { status } }`,
];
const solvingOrPlaying = (id) => [
  ['GET', `/v1/deals/${id}/solution`],
  ['GET', `/v1/deals/${id}/solution.txt`],
  ['POST', '/v1/games', { dealId: id }],
  `mutation { createGame(input: { dealId: "${id}" }) { id } }`,
];
const byId = (id) => [...viewing(id), ...analysing(id), ...solvingOrPlaying(id)];

/** The board in disguise: reordered, with suits swapped, two moves on, and under other rules. */
function copiesOf({ board, moves }) {
  const swapped = board.columns.map((column) =>
    column.map((card) => card.replace(/[CS]/, (suit) => (suit === 'C' ? 'S' : 'C'))),
  );
  return [
    { variant, board: { ...board, columns: board.columns.toReversed() } },
    { variant, board: { ...board, columns: swapped } },
    { variant, board: moves.slice(0, 2).reduce(apply, board) },
    { variant: 'bakers-game', board },
  ];
}

function importing(secret) {
  const text = formatBoard(secret.board);
  return [
    ...[{ variant, text }, { variant, board: secret.board }, ...copiesOf(secret)].flatMap((input) => [
      ['POST', '/v1/deals', input],
      ['POST', '/v1/games', input],
    ]),
    `mutation { createDeal(input: { variant: "${variant}", text: ${JSON.stringify(text)} }) { solution { moves { card } } } }`,
  ];
}

async function withSolution(deal) {
  expect(deal).toMatchObject({ number: null, analysis: { verdict: 'winnable' } });
  return { ...deal, ...(await home.server.get(`/v1/deals/${deal.id}/solution`)) };
}

describe("a challenge's round", () => {
  let id, path, secret, rounds;
  const start = (user) => user.post(`${path}/rounds/1/games`);
  const win = (user, game) => user.post(`/v1/games/${game.id}/moves/batch`, { moves: secret.moves });

  beforeAll(async () => {
    clock.set(NOW);
    const input = {
      name: 'Cup',
      startsAt: START,
      endsAt: END,
      rounds: [{ variant }, { variant, difficulty: 'easy' }, { variant }],
    };
    ({ id, rounds } = await home.server.post('/v1/challenges', input));
    path = `/v1/challenges/${id}`;
    secret = await withSolution(rounds[0].deal);
  });

  test('is a board of its own, which the secret key sees at any time', async () => {
    expect(new Set(rounds.map(({ deal }) => deal.id)).size).toBe(3);
    expect(rounds[1].deal.analysis.difficulty).toBe('easy');
    expect(await outcomes(home.server, byId(secret.id))).toEqual(['ok']);
    const { deal } = await home.server.graphql(
      `{ deal(id: "${secret.id}") { solution { moves { card from to count } } } }`,
    );
    expect(deal.solution.moves).toEqual(secret.moves);
  });

  test.each([NOW, START])('at %s, nobody else gets it by id, list or import', async (time) => {
    clock.set(time);
    const { ofHome, foreign } = await outsiders();
    for (const client of ofHome) {
      expect(await outcomes(client, [...byId(secret.id), ...importing(secret)])).toEqual([
        'CHALLENGE_IN_PROGRESS',
      ]);
      const lists = [
        await client.get(path),
        await client.get('/v1/challenges'),
        await client.get('/v1/deals?verdict=winnable'),
      ];
      const graph = await client.graphql(
        '{ challenges { nodes { rounds { deal { id } } } } deals { nodes { id } } }',
      );
      expect(JSON.stringify([lists, graph])).not.toContain('deal_');
    }
    for (const client of foreign) {
      expect(
        await outcomes(client, [...byId(secret.id), ['GET', path], `{ challenge(id: "${id}") { id } }`]),
      ).toEqual(['NOT_FOUND']);
      expect(await outcomes(client, importing(secret))).toEqual(['CHALLENGE_IN_PROGRESS']);
    }
    const picture = `/v1/deals/${secret.id}/board.svg?key=${home.publishableKey}`;
    expect((await server.nobody.refusal('GET', picture)).code).toBe('CHALLENGE_IN_PROGRESS');
  });

  test('a copy that the site imports is withheld like the board', async () => {
    const copy = await home.server.post('/v1/deals', copiesOf(secret)[0]);
    await home.server.post(`/v1/deals/${copy.id}/analysis?wait=25`);
    expect(await outcomes(await home.server.user(), byId(copy.id))).toEqual(['CHALLENGE_IN_PROGRESS']);
    expect(await outcomes(away.server, byId(copy.id))).toEqual(['NOT_FOUND']);
  });

  test('a player who starts it sees that board, and gets no help with it', async () => {
    clock.set(START);
    const user = await home.server.user();
    const game = await start(user);
    expect(await outcomes(user, viewing(secret.id))).toEqual(['ok']);
    expect(await outcomes(user, viewing(rounds[1].deal.id))).toEqual(['CHALLENGE_IN_PROGRESS']);
    const copies = copiesOf(secret).flatMap((input) => [
      ['POST', '/v1/deals', input],
      ['POST', '/v1/games', input],
    ]);
    const replay = ['POST', '/v1/games', { variant, board: game.board }];
    expect(
      await outcomes(user, [...analysing(secret.id), ...solvingOrPlaying(secret.id), ...copies, replay]),
    ).toEqual(['CHALLENGE_IN_PROGRESS']);
    const hints = [
      ['POST', `/v1/games/${game.id}/hints`],
      `mutation { requestHint(gameId: "${game.id}") { id } }`,
    ];
    expect(await outcomes(user, hints)).toEqual(['HINTS_DISABLED']);
    const reviews = [
      ['POST', `/v1/games/${game.id}/reviews`],
      `mutation { requestReview(gameId: "${game.id}") { id } }`,
    ];
    expect(await outcomes(user, reviews)).toEqual(['CHALLENGE_IN_PROGRESS']);

    const bare = { id: secret.id, analysis: null };
    expect(await user.get(`/v1/deals/${secret.id}`)).toMatchObject(bare);
    expect(await user.post('/v1/deals', { variant, board: game.board })).toMatchObject(bare);
    expect((await user.get(path)).rounds).toMatchObject([{ deal: bare }, { deal: null }, { deal: null }]);
    const DEAL = '{ id analysis { solutionLength } solution { moves { card } } }';
    const deal = { ...bare, solution: null };
    expect(
      await user.graphql(
        `{ deal(id: "${secret.id}") ${DEAL} game(id: "${game.id}") { deal ${DEAL} } challenge(id: "${id}") { rounds { deal ${DEAL} } } }`,
      ),
    ).toEqual({ deal, game: { deal }, challenge: { rounds: [{ deal }, { deal: null }, { deal: null }] } });
  });

  test('a review would give the solution away, so even a won game has none', async () => {
    clock.set(START);
    const user = await home.server.user();
    const { id: gameId } = await win(user, await start(user));
    const reviews = [
      ['POST', `/v1/games/${gameId}/reviews`],
      `mutation { requestReview(gameId: "${gameId}") { id } }`,
    ];
    expect(await outcomes(user, reviews)).toEqual(['CHALLENGE_IN_PROGRESS']);
    await user.call('DELETE', '/v1/players/me');
  });

  test('a round that starts while its player is being deleted shows no board', async () => {
    clock.set(START);
    const user = await home.server.user();
    const attempts: any = server.app.get(AttemptsService);
    const resumeOrStart = attempts.resumeOrStart.bind(attempts);
    jest.spyOn(attempts, 'resumeOrStart').mockImplementationOnce(async (...given) => {
      // The first step of a deletion, which leaves the player's row for a moment.
      await server.app
        .get(DataSource)
        .transaction((tx) => server.app.get(PlayersService).erase(tx, user.player.id, 'deleted'));
      return resumeOrStart(...given);
    });
    expect((await user.refusal('POST', `${path}/rounds/1/games`)).code).toBe('UNAUTHENTICATED');
  });

  test('neither a guest nor a deletion buys a second attempt', async () => {
    clock.set(START);
    const first = await home.server.user('twice');
    const game = await start(first);
    const guest = await home.browser.guest();
    expect((await guest.refusal('POST', `${path}/rounds/1/games`)).code).toBe('LOGIN_REQUIRED');
    const merged = await home.server.user('twice', { guestToken: guest.token });
    expect(
      (await merged.graphql(`mutation { playRound(challengeId: "${id}", number: 1) { id } }`)).playRound.id,
    ).toBe(game.id);

    await merged.call('DELETE', '/v1/players/me');
    const second = await home.server.user('twice');
    expect(await win(second, await start(second))).toMatchObject({
      status: 'won',
      challenge: { ranked: false },
    });
    const honest = await home.server.user('once');
    await win(honest, await start(honest));
    expect((await home.server.get(`${path}/leaderboard`)).items).toMatchObject([{ externalId: 'once' }]);
  });

  test('once the challenge has ended it is open to its site, and to another only by import', async () => {
    clock.set(START);
    const user = await home.server.user();
    const game = await start(user);
    clock.set(END);
    expect(await outcomes(await home.browser.guest(), [...byId(secret.id), ...importing(secret)])).toEqual([
      'ok',
    ]);
    expect((await home.browser.get(path)).rounds).toEqual(rounds);
    expect((await finishedHint(user, game)).verdict).toBe('winnable');

    expect(await outcomes(away.server, byId(secret.id))).toEqual(['NOT_FOUND']);
    await away.server.post('/v1/deals', { variant, board: secret.board });
    expect(await outcomes(away.server, byId(secret.id))).toEqual(['ok']);
  });
});

const [DAILY, date] = [`/v1/daily/${variant}`, '2030-06-11'];

/** Reading today's board has a worker find tomorrow's. */
async function foundAhead() {
  await home.browser.get(DAILY);
  const query = 'SELECT "dealId" FROM contests WHERE "siteId" = $1 AND date = $2';
  const { dealId } = await eventually(async () => (await server.sql(query, [home.id, date]))[0]);
  return home.server.get(`/v1/deals/${dealId}`);
}

describe.each([
  ['scheduled', async () => (await home.server.call('PUT', `${DAILY}/schedule/${date}`)).deal],
  ['left to chance', foundAhead],
])('a daily board that is %s', (_, publish) => {
  let secret;
  beforeAll(async () => {
    clock.set(NOW);
    home = await server.createSite();
    secret = await withSolution(await publish());
  });

  test('does not exist for anybody but the secret key before its date', async () => {
    expect(await outcomes(home.server, byId(secret.id))).toEqual(['ok']);
    const { ofHome, foreign } = await outsiders();
    const byDate = [
      ['GET', `${DAILY}?date=${date}`],
      `{ daily(variant: "${variant}", date: "${date}") { deal { id } } }`,
    ];
    for (const client of [...ofHome, ...foreign]) {
      expect(await outcomes(client, [...byId(secret.id), ...byDate])).toEqual(['NOT_FOUND']);
      expect(await outcomes(client, importing(secret))).toEqual(['DAILY_IN_PROGRESS']);
    }
    expect(await outcomes(ofHome[2], [['POST', `${DAILY}/games`, { date }]])).toEqual(['NOT_FOUND']);
    expect(await outcomes(home.browser, [['GET', `${DAILY}/schedule`]])).toEqual(['FORBIDDEN']);
    expect((await away.server.get(`${DAILY}/schedule`)).items).toEqual([]);
  });

  test("on its date it is the site's daily, with its solution withheld, and still not another's", async () => {
    clock.set(START);
    const user = await home.server.user();
    expect((await user.post(`${DAILY}/games`)).dealId).toBe(secret.id);
    expect(await outcomes(user, [...viewing(secret.id), ...analysing(secret.id)])).toEqual(['ok']);
    expect(await outcomes(user, solvingOrPlaying(secret.id))).toEqual(['DAILY_IN_PROGRESS']);
    expect(await outcomes(home.server, byId(secret.id))).toEqual(['ok']);
    for (const client of (await outsiders()).foreign) {
      expect((await client.get(DAILY)).deal.id).not.toBe(secret.id);
      expect(await outcomes(client, byId(secret.id))).toEqual(['NOT_FOUND']);
      expect(await outcomes(client, importing(secret))).toEqual(['DAILY_IN_PROGRESS']);
    }
  });

  test('a copy of it has no analysis, solution or game, even once the site has had it solved', async () => {
    clock.set(START);
    const user = await home.server.user();
    for (const input of copiesOf(secret)) {
      const { id } = await user.post('/v1/deals', input);
      await home.server.post(`/v1/deals/${id}/analysis?wait=25`);
      expect(
        await outcomes(user, [...analysing(id), ...solvingOrPlaying(id), ['POST', '/v1/games', input]]),
      ).toEqual(['DAILY_IN_PROGRESS']);
      expect(
        await user.graphql(`{ deal(id: "${id}") { analysis { verdict } solution { moves { card } } } }`),
      ).toEqual({
        deal: { analysis: null, solution: null },
      });
      // Nor can another site make a round of it, and play that.
      const challenge = { name: 'Cup', endsAt: END, rounds: [{ dealId: id }] };
      expect(await outcomes(away.server, [['POST', '/v1/challenges', challenge]])).toEqual(['NOT_FOUND']);
    }
  });

  test('its picture can be an <img> from its date, and no shared cache may keep it', async () => {
    const picture = (id, query) => server.nobody.send('GET', `/v1/deals/${id}/board.svg?${query}`);
    const [print, felt] = [`theme=print&key=${home.publishableKey}`, `key=${home.publishableKey}&v=2`];
    expect((await picture(secret.id, print)).status).toBe(404);
    clock.set(START);
    const [printed, onFelt] = [await picture(secret.id, print), await picture(secret.id, felt)];
    expect(printed).toMatchObject({
      status: 200,
      type: 'image/svg+xml',
      headers: { 'cache-control': 'private, no-store' },
    });
    expect(onFelt.status).toBe(200);
    expect(printed.body).not.toEqual(onFelt.body);
    expect((await picture(secret.id, `key=${away.publishableKey}`)).status).toBe(404);
    for (const query of [`key=${home.secretKey}`, 'theme=sepia'])
      expect((await picture(secret.id, query)).status).toBe(400);

    const { id } = await home.browser.get(`/v1/variants/${variant}/deals/1`);
    expect((await picture(id, print)).headers['cache-control']).toBe('public, max-age=86400');
  });
});

test.each([
  ['Pacific/Kiritimati', '2030-06-10T10:00:00.000Z'],
  ['Etc/GMT+12', '2030-06-11T12:00:00.000Z'],
])("in %s, a daily's solution is open from %s, the site's own midnight", async (timeZone, midnight) => {
  clock.set(midnight);
  clock.advance(-1);
  const user = await (await server.createSite({ timeZone })).server.user();
  const { id: gameId, dealId, board } = await user.post(`${DAILY}/games`);
  const requests = [...solvingOrPlaying(dealId), ['POST', `/v1/games/${gameId}/reviews`]];
  const copy = [['POST', '/v1/games', { variant, board: { columns: board.columns.toReversed() } }]];
  const stranger = await server.nobody.guest();
  const everyWay = async () => [await outcomes(user, requests), await outcomes(stranger, copy)];
  expect(await everyWay()).toEqual([['DAILY_IN_PROGRESS'], ['DAILY_IN_PROGRESS']]);
  clock.advance(1);
  expect(await everyWay()).toEqual([['ok'], ['ok']]);
});
