// A games desk runs a tournament from start to finish, with nothing but HTTP and its own webhook receiver.
import { playUnhurried } from './support/play.js';
import { Receiver } from './support/receiver.js';
import { useServer } from './support/server.js';

const server = useServer({ env: { WEBHOOK_ALLOW_PRIVATE: 'true' } });
let receiver: Receiver;
afterAll(() => receiver.stop());

const VARIANTS = ['freecell', 'fastness', 'eight-off', 'stronghold', 'seahaven-towers'];

test('five invited rounds, with a game voided and a player banned', async () => {
  const { server: desk } = await server.createSite();
  receiver = await Receiver.subscribe(desk, { events: ['game.won', 'challenge.ended'] });
  const challenge = await desk.post('/v1/challenges', {
    name: 'Weekend cup',
    endsAt: new Date(Date.now() + 3_600_000).toISOString(),
    entry: 'invited',
    rounds: VARIANTS.map((variant) => ({ variant })),
  });
  const path = `/v1/challenges/${challenge.id}`;
  await desk.post(`${path}/entrants`, { externalIds: ['a', 'b', 'c'] });
  const [a, b, c, outsider] = await Promise.all(
    ['a', 'b', 'c', 'd'].map((id) => desk.user(id, { displayName: id })),
  );
  expect((await outsider.refusal('POST', `${path}/rounds/1/games`)).code).toBe('FORBIDDEN');

  const wins = [];
  for (const { number, deal } of challenge.rounds) {
    const { moves } = await desk.get(`/v1/deals/${deal.id}/solution`);
    // A wins five rounds, B the last four and C the first three.
    for (const player of [a, ...(number > 1 ? [b] : []), ...(number < 4 ? [c] : [])]) {
      const game = await player.post(`${path}/rounds/${number}/games`);
      wins.push(await playUnhurried(server, player, game, moves));
    }
  }
  const byId = (games) => new Map(games.map((game) => [game.id, game]));
  expect(wins.map((game) => game.challenge.ranked)).toEqual(Array(12).fill(true));
  expect(byId((await receiver.eventsOnceThereAre(12)).map(({ data }) => data))).toEqual(byId(wins));

  async function expectStandings(...externalIds) {
    const expected = externalIds.map((externalId, index) => {
      const counted = wins.filter((game) => game.externalId === externalId && !game.voided);
      const rankedMoves = counted.reduce((sum, game) => sum + game.rankedMoves, 0);
      return { rank: index + 1, externalId, wins: counted.length, assistedWins: 0, rankedMoves };
    });
    expect((await desk.get(`${path}/leaderboard`)).items).toMatchObject(expected);
  }
  await expectStandings('a', 'b', 'c');

  for (const game of wins.filter(({ externalId }) => externalId === 'b').slice(0, 2))
    Object.assign(game, await desk.post(`/v1/games/${game.id}/void`));
  await expectStandings('a', 'c', 'b');

  await desk.call('PATCH', `/v1/players/${a.player.id}`, { banned: true });
  await expectStandings('c', 'b');
  expect([(await a.get(`${path}/leaderboard`)).me, (await b.get(`${path}/leaderboard`)).me.rank]).toEqual([
    null,
    2,
  ]);

  const ended = await desk.call('PATCH', path, { endsAt: new Date().toISOString() });
  expect((await receiver.eventsOnceThereAre(13))[12]).toMatchObject({
    type: 'challenge.ended',
    data: { ...ended, status: 'ended' },
  });
  expect((await c.refusal('POST', `${path}/rounds/4/games`)).code).toBe('CHALLENGE_CLOSED');
  await expectStandings('c', 'b');
});
