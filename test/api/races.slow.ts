// Requests that meet in the database, from two API processes. A lock that the test holds fixes their order.
import pg from 'pg';
import { endgame } from '../support/boards.js';
import { wastedMoves } from '../support/dailies.js';
import { useDeployment } from '../support/deployment.js';
import { describeOnServer } from '../support/installation.js';
import { atOnce, restOutcome, tally } from '../support/outcomes.js';
import { castellan, eventually } from '../support/processes.js';
import { Receiver } from '../support/receiver.js';
import { rowsMentioning } from '../support/rows.js';

const WINNING_MOVE = { card: 'KS', to: 'cell-2' };
const LATE_BOARDS = [0, 1, 2].map((gap) => ({
  variant: 'fastness',
  board: endgame(['KH', ...Array(gap).fill(''), 'QS KS'], [null, null]),
}));

describeOnServer('at the same moment', () => {
  const deployment = useDeployment();
  let urls, site, receiver, rounds;
  const elsewhere = (client) => client.at(urls[1]);

  beforeAll(async () => {
    const env = { WEBHOOK_ALLOW_PRIVATE: 'true' };
    const servers = await atOnce(2, (index) =>
      deployment.start(index ? ['serve', '--no-worker'] : ['serve'], env),
    );
    urls = servers.map(({ url }) => url);
    const { stdout } = await castellan(['sites', 'create', 'Races', '--json'], deployment.env);
    site = servers[0].nobody.with({ 'x-api-key': JSON.parse(stdout).secretKey });
    receiver = await Receiver.subscribe(site, { events: ['game.won'] });
    rounds = await atOnce(3, async (index) => {
      const { id } = await site.post('/v1/deals', LATE_BOARDS[index]);
      await site.post(`/v1/deals/${id}/analysis?wait=25`);
      return { dealId: id };
    });
  });
  afterAll(() => receiver?.stop());

  async function holding(lock, values, meanwhile) {
    const holder = new pg.Client(deployment.env.DATABASE_URL);
    await holder.connect();
    try {
      await holder.query('BEGIN');
      await holder.query(lock, values);
      return await meanwhile();
    } finally {
      await holder.end();
    }
  }

  /** Sends each request once the one before has ended or is waiting for a lock, and then frees `lock`. */
  async function queueBehind(lock, values, ...requests) {
    const WAITING = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    const answers = [];
    let ended = 0;
    await holding(lock, values, async () => {
      for (const request of requests) {
        answers.push(request().finally(() => ended++));
        await eventually(async () => (await deployment.sql(WAITING)).length + ended >= answers.length);
      }
    });
    return Promise.all(answers);
  }

  const LOCK_GAME = 'SELECT FROM games WHERE id = $1 FOR UPDATE';
  const win = (player, { id }) => player.post(`/v1/games/${id}/moves`, WINNING_MOVE);
  const eventOf = ({ id }) => eventually(() => receiver.events.find(({ data }) => data.id === id)?.data);
  const playersCounted = async () =>
    (await site.get('/v1/site/stats')).items.reduce((sum, { players }) => sum + players, 0);
  const newChallenge = async () => {
    const input = { name: 'Cup', endsAt: '2099-01-01T00:00:00Z', rounds };
    return `/v1/challenges/${(await site.post('/v1/challenges', input)).id}`;
  };

  test.each(['sign-in', 'win'])("a guest's win is the member's, when the %s comes first", async (first) => {
    const [guest, before] = [await site.guest(), await playersCounted()];
    const game = await guest.post('/v1/games', LATE_BOARDS[0]);
    const signIn = () => site.user(`late ${first}`, { guestToken: guest.token });
    const requests = [signIn, () => win(elsewhere(guest), game)];
    await queueBehind(LOCK_GAME, [game.id], ...(first === 'win' ? requests.toReversed() : requests));

    const member = await site.user(`late ${first}`);
    expect(await member.get(`/v1/games/${game.id}`)).toMatchObject({ status: 'won' });
    expect((await eventOf(game)).playerId).toBe((first === 'win' ? guest : member).player.id);
    await win(member, await member.post('/v1/games', LATE_BOARDS[0]));
    expect(await playersCounted()).toBe(before + 1);
  });

  test('a player who moves while being deleted is counted once', async () => {
    const [user, before] = [await site.user(), await playersCounted()];
    const [earlier, game] = await atOnce(2, () => user.post('/v1/games', LATE_BOARDS[0]));
    await win(user, earlier);
    await queueBehind(
      LOCK_GAME,
      [game.id],
      () => elsewhere(user).post(`/v1/games/${game.id}/moves`, wastedMoves(1)[0]),
      () => user.call('DELETE', '/v1/players/me'),
    );
    expect(await playersCounted()).toBe(before + 1);
  });

  test('a win is not ranked after an early end that has yet to commit', async () => {
    const [path, user] = [await newChallenge(), await site.user()];
    const game = await user.post(`${path}/rounds/1/games`);
    const [{ endsAt }, won] = await queueBehind(
      'SELECT FROM contests WHERE "dealId" = $1 FOR SHARE',
      [rounds[2].dealId],
      () => site.call('PATCH', path, { endsAt: '2020-01-01T00:00:00Z' }),
      () => win(elsewhere(user), game),
    );
    expect([won.finishedAt > endsAt, won.challenge.ranked]).toEqual([true, false]);
    expect((await site.get(`${path}/leaderboard`)).items).toEqual([]);
  });

  test('a win that waits for a ban is unranked, in the webhook too', async () => {
    const [path, user] = [await newChallenge(), await site.user()];
    await win(user, await user.post(`${path}/rounds/1/games`));
    const game = await user.post(`${path}/rounds/2/games`);
    await queueBehind(
      'SELECT FROM standings WHERE "playerId" = $1 FOR UPDATE',
      [user.player.id],
      () => site.call('PATCH', `/v1/players/${user.player.id}`, { banned: true }),
      () => win(elsewhere(user), game),
    );
    expect((await eventOf(game)).challenge.ranked).toBe(false);
    expect((await site.get(`${path}/leaderboard`)).items).toEqual([]);
  });

  test('no winner waits for the counts that ranks are read from', async () => {
    const [path, users] = [await newChallenge(), await atOnce(6, () => site.user())];
    const winRound = async (user) => win(user, await user.post(`${path}/rounds/1/games`));
    await winRound(users[0]);
    await holding('SELECT FROM standing_counts FOR UPDATE', [], () =>
      Promise.all(users.slice(1).map((user, index) => winRound(user.at(urls[index % 2])))),
    );
    const ranks = await Promise.all(
      users.map(async (user) => (await user.get(`${path}/leaderboard`)).me.rank),
    );
    expect(ranks.toSorted((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test('a challenge that is deleted while 24 members play it leaves only unranked games', async () => {
    const users = await atOnce(24, async (index) => (await site.user()).at(urls[index % 2]));
    for (const winsBefore of [2, 20, 45]) {
      const path = await newChallenge();
      const outcomes = [];
      let deletion: Promise<any>;
      const play = async (user) => {
        for (const round of [1, 2, 3]) {
          const start = await user.send('POST', `${path}/rounds/${round}/games`);
          if (start.status === 404) return;
          outcomes.push(
            restOutcome(await user.send('POST', `/v1/games/${start.body.id}/moves`, WINNING_MOVE)),
          );
          if (outcomes.length === winsBefore) deletion = site.send('DELETE', path);
        }
      };
      await Promise.all(users.map(play));
      expect([(await deletion).status, Object.keys(tally(outcomes))]).toEqual([204, ['ok']]);

      const id = path.split('/').at(-1);
      const tablesNamingIt = async () =>
        (await rowsMentioning(deployment, [id])).map((row) => row.split(' ')[0]);
      await eventually(async () => !(await tablesNamingIt()).includes('challenges'));
      const KEPT = ['games', 'webhook_deliveries', 'jobs', 'audit_entries'];
      expect((await tablesNamingIt()).filter((table) => !KEPT.includes(table))).toEqual([]);
      const { items } = await site.get(`/v1/games?challengeId=${id}&limit=100`);
      expect(tally(items.map(({ challenge }) => challenge.ranked))).toEqual({ false: outcomes.length });
    }
  });
});
