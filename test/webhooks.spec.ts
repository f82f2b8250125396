import { randomUUID } from 'node:crypto';
import { getEventListeners } from 'node:events';
import { Webhook } from 'standardwebhooks';
import { Chores } from '../src/platform/chores.js';
import { DAY, HOUR, MINUTE, SECOND } from '../src/platform/clock.js';
import { WEBHOOK_LIMITS } from '../src/modules/webhooks/limits.js';
import { post } from '../src/modules/webhooks/post.js';
import { ONE_FROM_WON } from './support/boards.js';
import { startNameServer } from './support/name-server.js';
import { atOnce, restOutcome, tally } from './support/outcomes.js';
import { eventually } from './support/processes.js';
import { entriesOf } from './support/queues.js';
import { Receiver } from './support/receiver.js';
import { TestClock, useServer } from './support/server.js';

const receivers: Receiver[] = [];
afterEach(() => receivers.splice(0).forEach((receiver) => receiver.stop()));

let nameServer;
beforeAll(async () => {
  nameServer = await startNameServer({ 'receiver.test': '127.0.0.1', 'silent.test': 'silent' });
});
afterAll(() => nameServer.stop());

async function win(player) {
  const { id } = await player.post('/v1/games', { variant: 'streets-and-alleys', board: ONE_FROM_WON });
  return player.post(`/v1/games/${id}/moves`, { card: 'KS' });
}

describe('with private addresses allowed', () => {
  const clock = new TestClock('2030-06-10T12:00:00Z');
  const server = useServer({ clock, env: { WEBHOOK_ALLOW_PRIVATE: 'true' } });
  let site, player, receiver: Receiver;

  async function subscribe(client, input?) {
    receivers.push(await Receiver.subscribe(client, input));
    return receivers.at(-1);
  }
  const deliveries = async () => (await site.server.get(`${receiver.path}/deliveries`)).items;
  const latestOnce = (isReady) => eventually(async () => (await deliveries()).slice(0, 1).find(isReady));
  const retryAfterFailure = (count) =>
    eventually(async () => {
      const [job] = await server.sql('SELECT id FROM jobs WHERE "group" = $1 ORDER BY id', [
        receiver.webhook.id,
      ]);
      const entries = await entriesOf(server, 'webhook');
      return entries.find(({ data, attemptsMade }) => data.id === job.id && attemptsMade === count);
    });

  beforeEach(async () => {
    site = await server.createSite();
    player = await site.server.user();
    receiver = await subscribe(site.server);
  });
  // So that no retry goes to a port that has been given up.
  afterEach(() => server.sql('DELETE FROM webhooks'));

  test('a site is told of a win, its voiding, its return and a deletion, each signed', async () => {
    const game = await win(player);
    expect(await receiver.eventsOnceThereAre(1)).toEqual([
      { id: expect.any(String), type: 'game.won', timestamp: clock.now().toISOString(), data: game },
    ]);
    await site.server.post(`/v1/games/${game.id}/void`);
    await site.server.post(`/v1/games/${game.id}/void`);
    const voided = await player.get(`/v1/games/${game.id}`);
    expect((await receiver.eventsOnceThereAre(2))[1]).toMatchObject({ type: 'game.voided', data: voided });
    await site.server.post(`/v1/games/${game.id}/reinstate`);
    expect((await receiver.eventsOnceThereAre(3))[2]).toMatchObject({
      type: 'game.reinstated',
      data: { voided: false },
    });

    await eventually(async () => (await deliveries()).every(({ status }) => status === 'delivered'));
    expect((await deliveries()).map(({ id }) => id)).toEqual(receiver.events.map(({ id }) => id).reverse());
    expect((await player.get('/v1/players/me/export')).webhookEvents).toHaveLength(3);
    await player.call('DELETE', '/v1/players/me');
    const { id, externalId } = player.player;
    expect((await receiver.eventsOnceThereAre(4))[3]).toMatchObject({
      type: 'player.deleted',
      data: { id, externalId },
    });
    expect((await deliveries()).map(({ type }) => type)).toEqual(['player.deleted']);
  });

  test("a deleted user's externalId is sent in the events that were owed, and then kept nowhere", async () => {
    const { externalId } = player.player;
    receiver.answer = 503;
    await win(player);
    await latestOnce(({ attempts }) => attempts === 1);
    receiver.answer = 204;
    await player.call('DELETE', '/v1/players/me');
    await (await retryAfterFailure(1)).promote();
    expect((await receiver.eventsOnceThereAre(2)).map(({ data }) => data.externalId)).toEqual([
      externalId,
      externalId,
    ]);
    await eventually(async () => (await deliveries()).every(({ status }) => status === 'delivered'));
    expect(
      await server.sql('SELECT FROM webhook_deliveries WHERE strpos(body, $1) > 0', [externalId]),
    ).toEqual([]);
  });

  test('a new URL gets the pending deliveries, and new events apply from then on', async () => {
    const moved = await new Receiver().start();
    receivers.push(Object.assign(moved, { webhook: receiver.webhook }));
    receiver.answer = 503;
    await win(player);
    const retry = await retryAfterFailure(1);
    const changes = { url: moved.url, events: ['game.voided'] };
    expect(await site.server.call('PATCH', receiver.path, changes)).toEqual({
      ...receiver.webhook,
      ...changes,
      secret: null,
    });
    expect(await site.server.call('PATCH', receiver.path, {})).toMatchObject(changes);
    await retry.promote();
    expect(await moved.eventsOnceThereAre(1)).toMatchObject([{ id: receiver.requests[0].id }]);
    await win(player);
    expect(await deliveries()).toHaveLength(1);
  });

  test('after a rotation both secrets verify one delivery, until the grace period ends', async () => {
    const secrets = [receiver.webhook.secret];
    const rotate = async (input?) =>
      secrets.push((await site.server.post(`${receiver.path}/rotate-secret`, input)).secret);
    async function whichVerify() {
      const { id } = await site.server.post(`${receiver.path}/ping`);
      const { body, headers } = await eventually(() =>
        receiver.requests.find((request) => request.id === id),
      );
      const checks = await Promise.allSettled(
        secrets.map(async (secret) => new Webhook(secret).verify(body, headers)),
      );
      return checks.map(({ status }) => status === 'fulfilled');
    }
    await rotate();
    clock.advance(DAY - 1);
    expect(await whichVerify()).toEqual([true, true]);
    clock.advance(1);
    expect(await whichVerify()).toEqual([false, true]);
    await rotate({ graceHours: 0 });
    expect(await whichVerify()).toEqual([false, false, true]);
  });

  test.each([
    ['600', 10 * MINUTE],
    [new Date(Date.now() + 10 * HOUR).toUTCString(), 10 * HOUR],
    ['99999999999999', DAY],
    ['soon', 5 * SECOND],
  ])('Retry-After (case %#) puts the retry off, by a day at most', async (header, wait) => {
    Object.assign(receiver, { answer: 429, answerHeaders: { 'retry-after': header } });
    await win(player);
    const { delay } = await retryAfterFailure(1);
    expect(delay / wait).toBeGreaterThan(0.99);
    expect(delay / wait).toBeLessThanOrEqual(1.1);
  });

  test("a URL's password is sent, even with a bare %, and never shown", async () => {
    const withPassword = (password) => receiver.url.replace('//', `//ann:${password}@`);
    await site.server.call('PATCH', receiver.path, { url: withPassword('100%_%40') });
    const [{ url }] = (await site.server.get('/v1/webhooks')).items;
    expect(url).toBe(withPassword('***'));
    await site.server.call('PATCH', receiver.path, { url });
    await win(player);
    await receiver.eventsOnceThereAre(1);
    expect(receiver.requests[0].headers.authorization).toBe(`Basic ${btoa('ann:100%_@')}`);
  });

  test("a name that gets no answer holds up no other, from DNS or from the system's hosts file", async () => {
    const at = (host) => ({ url: receiver.url.replace('127.0.0.1', host) });
    const unlucky = (await server.createSite()).server;
    await atOnce(4, async () => {
      const { id } = await unlucky.post('/v1/webhooks', at('silent.test'));
      await atOnce(2, () => unlucky.post(`/v1/webhooks/${id}/ping`));
    });
    await eventually(() => nameServer.asked.has('silent.test'));
    for (const [index, host] of ['receiver.test', 'localhost'].entries()) {
      await site.server.call('PATCH', receiver.path, at(host));
      await win(player);
      await receiver.eventsOnceThereAre(index + 1);
    }
    expect(nameServer.asked).not.toContain('localhost');
    expect(process.getActiveResourcesInfo()).not.toContain('GetAddrInfoReqWrap');
  });

  test('an attempt leaves nothing on the signal of the process', async () => {
    const { signal } = new AbortController();
    const properties = Reflect.ownKeys(signal);
    const message = { id: 'one', body: '{}', url: receiver.url, secrets: [receiver.webhook.secret] };
    expect(await post(message, true, signal)).toMatchObject({ responseStatus: 204 });
    await eventually(() => getEventListeners(signal, 'abort').length === 0);
    expect(Reflect.ownKeys(signal)).toEqual(properties);
  });

  test('a deleted webhook takes its deliveries and their jobs with it, and no others', async () => {
    const { id } = receiver.webhook;
    const kept = await subscribe(site.server);
    receiver.answer = 'hang';
    await atOnce(WEBHOOK_LIMITS.deliveriesAtOnce + 3, () => win(player));
    const parked = `SELECT id FROM jobs WHERE "group" = $1 AND "checkAt" IS NULL`;
    await eventually(async () => (await server.sql(parked, [id])).length === 3);
    const jobIds = (await server.sql(parked, [id])).map((job) => job.id);
    await server.sql(
      `INSERT INTO webhook_deliveries (id, "webhookId", type, body, status, attempts, "createdAt")
       SELECT gen_random_uuid(), $1, 'ping', '{}', 'delivered', 1, now() FROM generate_series(1, 1200)`,
      [id],
    );
    expect((await site.server.send('DELETE', receiver.path)).status).toBe(204);
    const left =
      'SELECT FROM webhook_deliveries WHERE "webhookId" = $1::text::uuid UNION ALL SELECT FROM jobs WHERE "group" = $1';
    await eventually(async () => (await server.sql(left, [id])).length === 0);
    expect((await entriesOf(server, 'webhook')).filter(({ data }) => jobIds.includes(data.id))).toEqual([]);
    expect(receiver.requests).toHaveLength(WEBHOOK_LIMITS.deliveriesAtOnce);
    expect((await site.server.get(`${kept.path}/deliveries`)).items).toHaveLength(7);
  });

  test("a webhook gets only its own site's events, of the types that it asked for", async () => {
    const choosy = await subscribe(site.server, { events: ['game.voided'] });
    await win(await (await server.createSite()).server.user());
    await site.server.user(randomUUID(), { guestToken: (await site.browser.guest()).token });
    const game = await win(player);
    await site.server.post(`/v1/games/${game.id}/void`);
    const typesOf = async ({ path }) =>
      (await site.server.get(`${path}/deliveries`)).items.map(({ type }) => type);
    expect([await typesOf(receiver), await typesOf(choosy)]).toEqual([
      ['game.voided', 'game.won'],
      ['game.voided'],
    ]);
  });

  test('a win that is refused, or repeated under its key, sends nothing more', async () => {
    const { id } = await player.post('/v1/games', { variant: 'streets-and-alleys', board: ONE_FROM_WON });
    const [used, fresh] = [randomUUID(), randomUUID()].map((key) => player.with({ 'idempotency-key': key }));
    await used.post('/v1/games', { variant: 'citadel' });
    expect((await used.refusal('POST', `/v1/games/${id}/moves`, { card: 'KS' })).code).toBe(
      'IDEMPOTENCY_KEY_REUSED',
    );
    expect(await deliveries()).toEqual([]);
    await atOnce(3, () => fresh.post(`/v1/games/${id}/moves`, { card: 'KS' }));
    expect(await deliveries()).toHaveLength(1);
  });

  test('only a 2xx succeeds: it backs off for three days under one id, and can then be retried', async () => {
    receiver.answer = 302;
    await win(player);
    const waits = [
      5 * SECOND,
      5 * MINUTE,
      30 * MINUTE,
      ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR),
    ];
    for (const [index, wait] of waits.entries()) {
      const retry = await retryAfterFailure(index + 1);
      expect(retry.delay / wait).toBeGreaterThanOrEqual(1);
      expect(retry.delay / wait).toBeLessThanOrEqual(1.1);
      await retry.promote();
    }
    clock.advance(SECOND);
    const failed = await latestOnce(({ status }) => status === 'failed');
    expect(failed).toMatchObject({ attempts: 10, responseStatus: 302, error: null });

    receiver.answer = 204;
    await site.server.post(`${receiver.path}/deliveries/${failed.id}/retry`);
    expect(await latestOnce(({ status }) => status === 'delivered')).toMatchObject({ attempts: 11 });
    const distinct = new Set(receiver.requests.map(({ id, path, body }) => `${id} ${path} ${body}`));
    expect([...distinct]).toEqual([`${failed.id} /castellan ${receiver.requests[0].body}`]);

    clock.advance(WEBHOOK_LIMITS.deliveryDays * DAY);
    await server.app.get(Chores).run('clean-up');
    expect(await deliveries()).toEqual([]);
  });

  test('a receiver that is down shows why, and a retry does not wait for the back-off', async () => {
    receiver.stop();
    await win(player);
    const delivery = await latestOnce(({ attempts }) => attempts === 1);
    expect(delivery).toMatchObject({ status: 'pending', responseStatus: null, error: 'ECONNREFUSED' });
    await receiver.start();
    await site.server.post(`${receiver.path}/deliveries/${delivery.id}/retry`);
    expect(await receiver.eventsOnceThereAre(1)).toMatchObject([{ id: delivery.id }]);
  });

  test('410 disables it until a ping', async () => {
    const isEnabled = async () => (await site.server.get('/v1/webhooks')).items[0].enabled;
    receiver.answer = 410;
    await win(player);
    const { id } = await latestOnce(({ status }) => status === 'failed');
    await win(player);
    expect([await isEnabled(), (await deliveries()).length]).toEqual([false, 1]);
    expect((await site.server.refusal('POST', `${receiver.path}/deliveries/${id}/retry`)).detail).toMatch(
      /Ping it/,
    );

    receiver.answer = 204;
    await site.server.post(`${receiver.path}/ping`);
    expect(await receiver.eventsOnceThereAre(1)).toMatchObject([{ type: 'ping' }]);
    expect(await isEnabled()).toBe(true);
  });

  test("receivers that hang hold up neither a hint nor another site's delivery", async () => {
    while (receivers.length < WEBHOOK_LIMITS.webhooksPerSite) await subscribe(site.server);
    const hanging = [...receivers];
    for (const each of hanging) each.answer = 'hang';
    await atOnce(2 * WEBHOOK_LIMITS.deliveriesAtOnce, () => win(player));
    const held = () => hanging.map(({ requests }) => requests.length);
    await eventually(() => held().every((count) => count >= WEBHOOK_LIMITS.deliveriesAtOnce));

    const otherSite = await server.createSite();
    const [other, otherPlayer] = [await subscribe(otherSite.server), await otherSite.server.user()];
    await win(otherPlayer);
    await other.eventsOnceThereAre(1);
    const game = await player.post('/v1/games', { variant: 'fastness', number: 1 });
    expect((await player.post(`/v1/games/${game.id}/hints?wait=25`)).status).toBe('done');
    // No hanging attempt has timed out and let another begin.
    expect(held()).toEqual(hanging.map(() => WEBHOOK_LIMITS.deliveriesAtOnce));
  });

  test('the secret is shown once, a site has only so many, and a deleted one is gone', async () => {
    expect(receiver.webhook.secret).toMatch(/^whsec_/);
    expect((await site.server.get('/v1/webhooks')).items).toEqual([{ ...receiver.webhook, secret: null }]);
    const create = () => site.server.send('POST', '/v1/webhooks', { url: receiver.url }).then(restOutcome);
    const { webhooksPerSite } = WEBHOOK_LIMITS;
    expect(tally(await atOnce(webhooksPerSite + 1, create))).toEqual({
      ok: webhooksPerSite - 1,
      LIMIT_REACHED: 2,
    });
    await site.server.call('DELETE', receiver.path);
    expect((await site.server.refusal('POST', `${receiver.path}/ping`)).code).toBe('NOT_FOUND');
    expect(await create()).toBe('ok');
  });

  test('GraphQL pings, and pages through the deliveries', async () => {
    const ping = () => site.server.graphql(`mutation { pingWebhook(id: "${receiver.webhook.id}") { id } }`);
    const ids = [(await ping()).pingWebhook.id, (await ping()).pingWebhook.id];
    const page = async (after?) => {
      const query = `query ($after: String) {
        webhooks(first: 1) { nodes { deliveries(first: 1, after: $after) { nodes { id } pageInfo { endCursor } } } }
      }`;
      return (await site.server.graphql(query, { after })).webhooks.nodes[0].deliveries;
    };
    const first = await page();
    expect([first.nodes, (await page(first.pageInfo.endCursor)).nodes]).toEqual([
      [{ id: ids[1] }],
      [{ id: ids[0] }],
    ]);
  });
});

describe('by default', () => {
  const server = useServer();

  test.each(['127.0.0.1', 'localhost', 'receiver.test'])(
    '%s is refused, when it is given and at each connection',
    async (host) => {
      const { id: siteId, server: client } = await server.createSite();
      const receiver = await new Receiver().start();
      receivers.push(receiver);
      const url = `http://${host}:${receiver.port}/`;
      expect(await client.refusal('POST', '/v1/webhooks', { url })).toMatchObject({
        errors: [{ field: 'url', message: expect.stringContaining('WEBHOOK_ALLOW_PRIVATE') }],
      });

      // As if its name had pointed elsewhere when it was created.
      const id = randomUUID();
      await server.sql(
        `INSERT INTO webhooks (id, "siteId", url, events, secret, enabled, "createdAt")
       VALUES ($1, $2, $3, '{}', 'whsec_c2VjcmV0', true, now())`,
        [id, siteId, url],
      );
      const elsewhere = { url: `${url}elsewhere` };
      expect((await client.refusal('PATCH', `/v1/webhooks/${id}`, elsewhere)).detail).toMatch(/loopback/);
      await client.post(`/v1/webhooks/${id}/ping`);
      const error = await eventually(
        async () => (await client.get(`/v1/webhooks/${id}/deliveries`)).items[0].error,
      );
      expect([error, receiver.requests]).toEqual([expect.stringContaining('loopback'), []]);
    },
  );

  test('a name with no address is refused', async () => {
    const { server: client } = await server.createSite();
    const { detail } = await client.refusal('POST', '/v1/webhooks', { url: 'https://nowhere.test/' });
    expect(detail).toBe('url: nowhere.test has no address');
  });

  test.each(['file:///etc/hosts', 'example', 'javascript:1'])('%s is not a URL to post to', async (url) => {
    const { server: client } = await server.createSite();
    expect((await client.refusal('POST', '/v1/webhooks', { url })).detail).toBe(
      'url: Expected an http or https URL',
    );
  });
});
