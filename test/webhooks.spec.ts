import { randomUUID } from 'node:crypto';
import { JobWorker } from '../src/modules/jobs/job-worker.js';
import { Chores } from '../src/platform/chores.js';
import { DAY, HOUR, MINUTE, SECOND } from '../src/platform/clock.js';
import { WEBHOOK_LIMITS } from '../src/modules/webhooks/limits.js';
import { ONE_FROM_WON } from './support/boards.js';
import { atOnce, restOutcome, tally } from './support/outcomes.js';
import { eventually } from './support/processes.js';
import { Receiver } from './support/receiver.js';
import { TestClock, useServer } from './support/server.js';

const receivers: Receiver[] = [];
afterEach(() => receivers.splice(0).forEach((receiver) => receiver.stop()));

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
  const sweep = () => server.app.get(JobWorker).sweep();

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
    const voided = await site.server.post(`/v1/games/${game.id}/void`);
    await site.server.post(`/v1/games/${game.id}/void`);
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
      const due = 'SELECT "runAt" FROM jobs WHERE "group" = $1 AND slot IS NULL AND attempts = $2';
      const { runAt } = await eventually(
        async () => (await server.sql(due, [receiver.webhook.id, index + 1]))[0],
      );
      expect(runAt).toEqual(clock.after(wait));
      clock.advance(wait);
      await sweep();
    }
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

  test.each(['127.0.0.1', 'localhost'])(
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
      await client.post(`/v1/webhooks/${id}/ping`);
      const error = await eventually(
        async () => (await client.get(`/v1/webhooks/${id}/deliveries`)).items[0].error,
      );
      expect([error, receiver.requests]).toEqual([expect.stringContaining('loopback'), []]);
    },
  );

  test.each(['file:///etc/hosts', 'example', 'javascript:1'])('%s is not a URL to post to', async (url) => {
    const { server: client } = await server.createSite();
    expect((await client.refusal('POST', '/v1/webhooks', { url })).detail).toBe(
      'url: Expected an http or https URL',
    );
  });
});
