import { DataSource } from 'typeorm';
import { Notifications } from '../../src/platform/notifications.js';
import { addDays, utcDate } from '../../src/modules/sites/calendar.js';
import { ONE_FROM_WON } from '../support/boards.js';
import { describeOnServer } from '../support/installation.js';
import { atOnce, graphqlOutcome, restOutcome } from '../support/outcomes.js';
import { winUnassisted } from '../support/play.js';
import { castellan, eventually, startProcess } from '../support/processes.js';
import { TestClock } from '../support/server.js';
import { useTwoServers } from '../support/two-servers.js';

// The worker keeps real time. The API's stands still, so that no midnight falls within a test.
const clock = new TestClock(new Date().toISOString());
const [server, other] = useTwoServers({ clock, env: { DATABASE_POOL_SIZE: '2' } });

const daysOn = (days) => addDays(utcDate(clock.now()), days);

describe('gameUpdated', () => {
  const UPDATES = 'subscription ($id: ID!) { gameUpdated(id: $id) { version deal { number } } }';

  test('gives the game now and after each change on another server, until its token is given up', async () => {
    const site = await server.createSite();
    const [player, tab] = [await site.server.user('a'), await site.server.user('a')];
    const game = await player.post('/v1/games', { variant: 'fastness', number: 7 });
    const watchers = [tab, site.server].map((client) =>
      client.at(other.url).subscribe(UPDATES, { id: game.id }),
    );
    const next = () => Promise.all(watchers.map((watcher) => watcher.next()));
    const at = (version) => ({ data: { gameUpdated: { version, deal: { number: 7 } } } });

    expect(await next()).toEqual([at(0), at(0)]);
    await player.post(`/v1/games/${game.id}/moves`, game.legalMoves[0]);
    expect(await next()).toEqual([at(1), at(1)]);
    await tab.post('/v1/auth/logout');
    await player.post(`/v1/games/${game.id}/undo`);
    const [ended, continued] = await next();
    expect([graphqlOutcome(ended), continued]).toEqual(['UNAUTHENTICATED', at(2)]);
    await Promise.all(watchers.map((watcher) => watcher.close()));
  });
});

test('`castellan sites` works while the server runs', async () => {
  const sites = async (...args) => {
    const { code, stdout, stderr } = await castellan(['sites', ...args, '--json'], server.env);
    expect([code, stderr]).toEqual([0, '']);
    return JSON.parse(stdout);
  };
  const ask = (key, headers = {}) =>
    other.nobody.with({ 'x-api-key': key, ...headers }).send('GET', '/v1/site');
  const origins = ['https://a.example', 'https://b.example'];

  const keys = await sites(
    'create',
    'Cards',
    '--origin',
    origins[0],
    '--origin',
    origins[1],
    '--registration',
  );
  const { id, publishableKey, secretKey } = keys;
  expect(keys).toEqual({
    id,
    publishableKey: expect.stringMatching(/^pk_/),
    secretKey: expect.stringMatching(/^sk_/),
  });
  expect((await ask(publishableKey, { origin: origins[1] })).body).toEqual({
    id,
    name: 'Cards',
    selfService: true,
    timeZone: 'UTC',
    registration: true,
    guestDaily: false,
  });
  const user = await other.nobody.with({ 'x-api-key': secretKey }).user();

  await sites('update', id, '--time-zone', 'Asia/Tokyo');
  const rotated = await sites('rotate-keys', id, '--secret');
  expect(rotated.publishableKey).toBe(publishableKey);
  expect([restOutcome(await ask(secretKey)), restOutcome(await ask(rotated.secretKey))]).toEqual([
    'UNAUTHENTICATED',
    'ok',
  ]);
  expect((await user.get('/v1/site')).timeZone).toBe('Asia/Tokyo');

  const settings = { name: 'Cards', origins, timeZone: 'Asia/Tokyo', registration: true, selfService: true };
  expect(await sites('list')).toContainEqual({
    id,
    ...settings,
    guestDaily: false,
    publishableKey,
    createdAt: expect.any(String),
  });
  expect(await castellan(['sites', 'rotate-keys', 'nowhere'], server.env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no site with the id "nowhere"'),
  });
});

test('`castellan keys` gives a link for the default site, and ends its key', async () => {
  const keys = (...args) =>
    castellan(['keys', ...args, '--json'], { ...server.env, PUBLIC_URL: 'https://example.com/cards' });
  const { id, key, link, scopes } = JSON.parse((await keys('create', '--name', 'Ed')).stdout);
  expect([link, scopes.length]).toEqual([`https://example.com/cards/desk#key=${key}`, 4]);
  const editor = other.nobody.with({ 'x-api-key': key });
  expect(JSON.parse((await keys('list')).stdout)).toEqual([await editor.get('/v1/keys/me')]);
  await keys('delete', 'default', id);
  expect((await editor.refusal('GET', '/v1/site')).code).toBe('UNAUTHENTICATED');
});

describe('with a worker in a process of its own', () => {
  let worker;
  const startWorker = async () => (worker ??= await startProcess(['worker'], server.env));
  afterAll(() => worker?.kill());

  // First, because its hint must be waited for before any worker runs.
  test('a hint reaches subscribers and waiting polls on another server, which hold no connection', async () => {
    const player = await server.nobody.guest();
    const game = await player.post('/v1/games', { variant: 'streets-and-alleys', board: ONE_FROM_WON });
    const { id } = await player.post(`/v1/games/${game.id}/hints`);
    const events = other.app.get(Notifications);
    const announced = new Promise<void>((resolve) => events.subscribe(`job:hint:${id}`, resolve));
    const listeners = jest.spyOn(events, 'subscribe');

    const elsewhere = player.at(other.url);
    const subscribers = await atOnce(5, async () => {
      const subscriber = elsewhere.subscribe(
        `subscription { hintFinished(id: "${id}") { status movesLeft } }`,
      );
      expect(await subscriber.next()).toEqual({
        data: { hintFinished: { status: 'QUEUED', movesLeft: null } },
      });
      return subscriber;
    });
    const polls = atOnce(5, () => elsewhere.get(`/v1/hints/${id}?wait=25`));
    await eventually(() => listeners.mock.calls.length === 10);
    listeners.mockRestore();

    // Ten are waiting on a pool of two.
    const pool = (other.app.get(DataSource).driver as any).master;
    await eventually(() => pool.idleCount === pool.totalCount && pool.waitingCount === 0, { attempts: 20 });
    expect((await elsewhere.get(`/v1/hints/${id}`)).status).toBe('queued');

    await startWorker();
    await announced;
    expect(worker.log.filter(({ level }) => level === 'error')).toEqual([]);
    expect(await polls).toMatchObject(Array(5).fill({ status: 'done', verdict: 'winnable', movesLeft: 1 }));
    for (const subscriber of subscribers) {
      const results = [];
      for (let result; (result = await subscriber.next());) results.push(result.data.hintFinished);
      expect(results.at(-1)).toEqual({ status: 'DONE', movesLeft: 1 });
      await subscriber.close();
    }
  });

  test('a member wins a daily board that the solver found, and a guest is refused it', async () => {
    await startWorker();
    const site = await server.createSite();
    const [guest, member] = [await site.browser.guest(), await site.server.user()];
    const { deal } = await guest.get('/v1/daily/fastness');
    expect(deal).toMatchObject({ number: null, analysis: { verdict: 'winnable' } });
    expect((await guest.refusal('POST', '/v1/daily/fastness/games')).code).toBe('LOGIN_REQUIRED');

    const game = await winUnassisted(server, member, await member.post('/v1/daily/fastness/games'));
    expect(game).toMatchObject({ dealId: deal.id, status: 'won', daily: { ranked: true, assisted: false } });
    expect((await member.get('/v1/daily/fastness/leaderboard')).me).toMatchObject({
      rank: 1,
      rankedMoves: deal.analysis.solutionLength,
    });
  });

  describeOnServer('two servers', () => {
    const idsOn = (date) =>
      atOnce(
        6,
        async (index) =>
          (await [server, other][index % 2].nobody.get(`/v1/daily/fastness?date=${date}`)).deal.id,
      );

    test('asked for a new daily at once publish the same one', async () => {
      await startWorker();
      expect(new Set(await idsOn(daysOn(-30))).size).toBe(1);
    });
  });
});
