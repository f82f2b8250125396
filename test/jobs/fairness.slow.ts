// One caller's searches are held, so they never end, while another caller's must. Nothing here is timed.
import pg from 'pg';
import { PENDING_JOB_LIMITS } from '../../src/modules/jobs/limits.js';
import { addDays, utcDate } from '../../src/modules/sites/calendar.js';
import { endOf, freshGame, useDeployment } from '../support/deployment.js';
import { describeOnServer } from '../support/installation.js';
import { atOnce } from '../support/outcomes.js';
import { eventually } from '../support/processes.js';

const HELD = 'stronghold';

const deployment = useDeployment();
let server, bystander;
let [addresses, numbers] = [0, 0];

const visitor = () => server.nobody.with({ 'x-forwarded-for': `203.0.113.${++addresses}` });
const guestAt = async (client) => (await client.guest()).with(client.headers);
const heldGame = (player, number = ++numbers) => player.post('/v1/games', { variant: HELD, number });
const askHint = (player, { id }) => player.send('POST', `/v1/games/${id}/hints`);
const pending = () => deployment.sql('SELECT name FROM jobs WHERE requester IS NOT NULL');
const drained = () => eventually(async () => (await pending()).length === 0);
const everyThreadHeld = () => eventually(() => deployment.solver.started(HELD).length >= 2);

beforeAll(async () => {
  server = await deployment.start(['serve'], { TRUST_PROXY: 'true' });
  bystander = await guestAt(visitor());
});
beforeEach(() => deployment.solver.inject('hold', HELD));
afterEach(async () => {
  deployment.solver.clear();
  await deployment.sql(`DELETE FROM jobs WHERE name = 'filler'`);
  await drained();
});

async function expectHint(player) {
  const { body } = await askHint(player, await freshGame(player));
  expect(await endOf(player, body)).toMatchObject({ status: 'done', verdict: 'winnable' });
}

it('answers a hint while hard hints hold every thread, even one of their own player', async () => {
  const greedy = await guestAt(visitor());
  await atOnce(4, async () => askHint(greedy, await heldGame(greedy)));
  await everyThreadHeld();
  await expectHint(bystander);
  await expectHint(greedy);
  expect(await pending()).toHaveLength(4);
});

it('answers hint after hint while three analyses never end', async () => {
  const greedy = await guestAt(visitor());
  await atOnce(3, async () => greedy.post(`/v1/deals/${(await heldGame(greedy)).dealId}/analysis`));
  await eventually(() => deployment.solver.started(HELD).length);
  for (let hints = 0; hints < 7; hints++) await expectHint(bystander);
  expect(await pending()).toHaveLength(3);
});

it('searches a position once, however many ask', async () => {
  const number = ++numbers;
  const players = await atOnce(8, () => guestAt(visitor()));
  const hints = await atOnce(
    8,
    async (n) => (await askHint(players[n], await heldGame(players[n], number))).body,
  );
  await expectHint(bystander);
  expect(await eventually(() => deployment.solver.started(HELD).length)).toBe(1);
  deployment.solver.release(HELD);
  const answers = await atOnce(8, (n) => endOf(players[n], hints[n]));
  expect(answers).toMatchObject(Array(8).fill({ status: 'done', move: answers[0].move }));
  expect(deployment.solver.started(HELD)).toHaveLength(1);
});

it("keeps one address's guests from using up the site's pending jobs", async () => {
  const { perAddress, perAddressAtMost } = PENDING_JOB_LIMITS;
  const crowd = visitor();
  const outcomeOf = async (player) => (await askHint(player, await heldGame(player))).status;
  const first = await guestAt(crowd);
  expect(await outcomeOf(first)).toBe(202);
  // Stands in for the jobs of that address's other guests.
  const fillTo = async (count) =>
    deployment.sql(
      `INSERT INTO jobs (name, payload, "siteId", address, requester, "checkAt")
       SELECT 'filler', '{}', "siteId", address, n, NULL FROM jobs, generate_series(1, $1) n WHERE requester = $2`,
      [count - (await pending()).length, first.player.id],
    );

  await fillTo(perAddress);
  const second = await guestAt(crowd);
  expect([await outcomeOf(first), await outcomeOf(second), await outcomeOf(second)]).toEqual([429, 202, 429]);
  await fillTo(perAddressAtMost);
  expect(await outcomeOf(await guestAt(crowd))).toBe(429);
  await expectHint(bystander);
});

describeOnServer('a flood of requests for solver work', () => {
  it('holds one database connection', async () => {
    const greedy = visitor();
    const locker = new pg.Client(deployment.env.DATABASE_URL);
    await locker.connect();
    const blocked = async () =>
      (
        await deployment.sql(
          `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'`,
        )
      ).length;
    const dealIds = await atOnce(12, async () => (await freshGame(bystander)).dealId);
    // Stands in for a slow database: the address's first transaction cannot go on.
    await locker.query('SELECT pg_advisory_lock(hashtext($1))', [greedy.headers['x-forwarded-for']]);
    const replies = Promise.all(dealIds.map((id) => greedy.send('POST', `/v1/deals/${id}/analysis`)));
    try {
      await eventually(blocked);
      await freshGame(bystander);
      expect(await blocked()).toBe(1);
    } finally {
      await locker.end();
    }
    await replies;
  });
});

it('finds a winnable deal while another caller waits for many', async () => {
  const greedy = await guestAt(visitor());
  const replies = atOnce(12, () => greedy.send('POST', '/v1/deals', { variant: HELD, winnable: true }));
  await eventually(() => deployment.solver.started(HELD).length);
  const deal = await bystander.post('/v1/deals', { variant: 'citadel', winnable: true, difficulty: 'easy' });
  expect(deal.analysis).toMatchObject({ verdict: 'winnable', difficulty: 'easy' });
  expect(await pending()).toEqual([{ name: 'deal' }]);

  deployment.solver.release(HELD);
  expect(new Set((await replies).filter(({ ok }) => ok).map(({ body }) => body.id)).size).toBe(12);
});

it('finds an archive daily while another caller waits for many', async () => {
  const daysAgo = (days) => addDays(utcDate(Date.now()), -days);
  const greedy = visitor();
  const replies = atOnce(12, (day) => greedy.get(`/v1/daily/${HELD}?date=${daysAgo(3 + day)}`));
  await eventually(() => deployment.solver.started(HELD).length);
  expect((await bystander.get(`/v1/daily/citadel?date=${daysAgo(3)}`)).date).toBe(daysAgo(3));
  expect(await pending()).toEqual([{ name: 'deal' }]);

  deployment.solver.release(HELD);
  expect(new Set((await replies).map(({ deal }) => deal.id)).size).toBe(12);
});
