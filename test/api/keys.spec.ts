// What restricted keys see and leave in the audit. access.slow.ts says which routes each scope opens.
import { Chores } from '../../src/platform/chores.js';
import { DAY } from '../../src/platform/clock.js';
import { Events } from '../../src/platform/events.js';
import { CHANGED_WITH_KEY } from '../../src/modules/access/access.events.js';
import { ONE_FROM_WON } from '../support/boards.js';
import { plantDaily, plantDeal } from '../support/dailies.js';
import { atOnce, graphqlOutcome, restOutcome } from '../support/outcomes.js';
import { rowsMentioning } from '../support/rows.js';
import { TestClock } from '../support/server.js';
import { useTwoServers } from '../support/two-servers.js';

const NOW = '2030-06-10T12:00:00Z';
const clock = new TestClock(NOW);
const [server, other] = useTwoServers({ clock });
let site;
beforeEach(async () => {
  clock.set(NOW);
  site = await server.createSite({ registration: true, origins: ['https://news.example'] });
});

const outcomeOf = async (client, method, path, body?) => restOutcome(await client.send(method, path, body));
const newGame = (player) =>
  player.post('/v1/games', { variant: 'fastness', board: { ...ONE_FROM_WON, cells: [null, null] } });
const auditOf = async (client, query = '') => (await client.get(`/v1/audit${query}`)).items;
const newCup = async (client, more = {}) =>
  client.post('/v1/challenges', {
    name: 'Cup',
    endsAt: '2030-07-01T00:00:00Z',
    rounds: [{ dealId: (await plantDeal(server)).id }],
    ...more,
  });

describe('a restricted key', () => {
  test('is shown once, to a repeat too, is stored nowhere, and can learn what it is', async () => {
    const create = () =>
      site.server
        .with({ 'idempotency-key': 'a' })
        .post('/v1/keys', { name: 'Ed', scopes: ['stats', 'schedule', 'stats'] });
    const [first, second] = await atOnce(2, create);
    const { key, ...shown } = first;
    expect([second, key]).toEqual([first, expect.stringMatching(/^rk_/)]);
    expect(shown).toMatchObject({ name: 'Ed', scopes: ['schedule', 'stats'], siteId: site.id });
    expect((await site.server.get('/v1/keys')).items).toEqual([shown]);
    expect(await server.nobody.with({ 'x-api-key': key }).get('/v1/keys/me')).toEqual(shown);
    expect(await rowsMentioning(server, [key.slice(3)])).toEqual([]);
    for (const scopes of [[], ['everything']])
      expect(await outcomeOf(site.server, 'POST', '/v1/keys', { name: 'Ed', scopes })).toBe(
        'INVALID_REQUEST',
      );
  });

  test("works from the service's own pages, but not from a stranger's, in an address or with a token", async () => {
    const editor = await site.server.restricted(['moderation']);
    const user = await site.server.user();
    const { dealId } = await newGame(user);
    expect([
      await outcomeOf(editor.with({ origin: server.url }), 'GET', '/v1/players'),
      await outcomeOf(editor.with({ origin: 'https://other.example' }), 'GET', '/v1/players'),
      await outcomeOf(user.with(editor.headers), 'GET', '/v1/players/me'),
      await outcomeOf(editor, 'GET', '/v1/players/me'),
      await outcomeOf(
        server.nobody,
        'GET',
        `/v1/deals/${dealId}/board.svg?key=${editor.headers['x-api-key']}`,
      ),
    ]).toEqual(['ok', 'FORBIDDEN', 'FORBIDDEN', 'FORBIDDEN', 'INVALID_REQUEST']);
  });

  test('stops at once when it is deleted, on another server and on an open socket', async () => {
    const editor = (await site.server.restricted(['moderation'])).at(other.url);
    const game = await newGame(await site.server.user());
    const watch = editor.subscribe(`subscription { gameUpdated(id: "${game.id}") { voided } }`);
    expect(graphqlOutcome(await watch.next())).toBe('ok');

    await site.server.call('DELETE', `/v1/keys/${(await editor.get('/v1/keys/me')).id}`);
    expect(await outcomeOf(editor, 'GET', '/v1/players')).toBe('UNAUTHENTICATED');
    await site.server.post(`/v1/games/${game.id}/void`);
    await expect(watch.next()).resolves.not.toHaveProperty('data.gameUpdated.voided');
    await watch.close();
  });

  test('sees the secret boards and solutions of its own scope alone', async () => {
    const [today, tomorrow] = [
      await plantDaily(server, '2030-06-10'),
      await plantDaily(server, '2030-06-11'),
    ];
    await server.sql('DELETE FROM contests WHERE "siteId" <> $1', [site.id]);
    const cup = await newCup(site.server);
    const round = cup.rounds[0].deal;
    await server.sql('UPDATE contests SET "isSecret" = true WHERE "challengeId" = $1', [cup.id]);

    const seenWith = async (scope) => {
      const editor = await site.server.restricted([scope]);
      const paths = {
        "today's solution": `${today.id}/solution`,
        "tomorrow's board": tomorrow.id,
        "tomorrow's picture": `${tomorrow.id}/board.svg`,
        "tomorrow's solution": `${tomorrow.id}/solution`,
        "the round's solution": `${round.id}/solution`,
      };
      const seen = (await editor.get(`/v1/challenges/${cup.id}`)).rounds[0].deal ? ['the round'] : [];
      for (const [name, path] of Object.entries(paths))
        if ((await outcomeOf(editor, 'GET', `/v1/deals/${path}`)) === 'ok') seen.push(name);
      return seen;
    };
    expect(await seenWith('stats')).toEqual([]);
    expect(await seenWith('challenges')).toEqual(['the round', "the round's solution"]);
    expect(await seenWith('moderation')).toEqual(["today's solution", "the round's solution"]);
    expect(await seenWith('schedule')).toEqual([
      "today's solution",
      "tomorrow's board",
      "tomorrow's picture",
      "tomorrow's solution",
    ]);
  });
});

describe('the audit', () => {
  test('says who did what to whom and why, once for a repeated request, and nothing of sign-ins and play', async () => {
    const editor = await site.server.restricted(['moderation'], 'Night desk');
    const user = await site.server.user('u-1', { displayName: 'Speedy' });
    const game = await newGame(user.with(site.server.headers));
    await user.call('PATCH', '/v1/players/me', { displayName: 'Speedier', reason: 'Mine' });
    const repeating = editor.with({ 'idempotency-key': 'once' });
    await atOnce(3, () => repeating.post(`/v1/games/${game.id}/void`, { reason: 'Pasted' }));
    await site.server
      .with({ 'idempotency-key': 'once' })
      .graphql(`mutation { reinstateGame(gameId: "${game.id}", input: { reason: "Fair" }) { id } }`);
    const playerId = user.player.id;
    await editor.call('PATCH', `/v1/players/${playerId}`, {
      displayName: 'Calm',
      banned: true,
      reason: 'Rude',
    });

    const aboutGame = { target: game.id, targetName: 'Speedier', playerId };
    const renaming = { targetName: 'Calm', formerName: 'Speedier', detail: 'renamed, banned' };
    const entries = await auditOf(editor);
    expect(entries).toMatchObject([
      { actor: 'Night desk', action: 'updatePlayer', target: playerId, ...renaming, reason: 'Rude' },
      { actor: 'Secret key', keyId: null, action: 'reinstateGame', ...aboutGame, reason: 'Fair' },
      {
        actor: 'Night desk',
        action: 'voidGame',
        ...aboutGame,
        reason: 'Pasted',
        at: clock.now().toISOString(),
      },
      { actor: 'Secret key', action: 'createKey', target: entries[0].keyId, targetName: 'Night desk' },
    ]);
    const { nextCursor } = await editor.get('/v1/audit?limit=1');
    expect(await auditOf(editor, `?playerId=${playerId}&cursor=${nextCursor}`)).toEqual(entries.slice(1, 3));

    expect(JSON.stringify(await auditOf(await site.server.restricted(['stats'])))).not.toMatch(
      /Speed|Calm|Rude|Pasted/,
    );
    const { moderation } = await user.get('/v1/players/me/export');
    expect(moderation.map(({ action }) => action)).toEqual(['voidGame', 'reinstateGame', 'updatePlayer']);
    expect(JSON.stringify(moderation)).not.toMatch(/Night|Rude/);
  });

  test('commits with its change or not at all', async () => {
    const { player } = await site.server.user();
    server.app.get(Events).after(CHANGED_WITH_KEY, async (_tx, { reason }) => {
      if (reason === 'Fail') throw new Error('Failed after the entry was written');
    });
    const { status } = await site.server.send('PATCH', `/v1/players/${player.id}`, {
      banned: true,
      reason: 'Fail',
    });
    expect([status, await auditOf(site.server), await site.server.get(`/v1/players/${player.id}`)]).toEqual([
      500,
      [],
      player,
    ]);
  });

  test('keeps nothing that names a deleted player, from their time as a guest on', async () => {
    const guest = site.browser.as(await site.browser.post('/v1/players', { displayName: 'Zoë Quill' }));
    await site.server.call('PATCH', `/v1/players/${guest.player.id}`, {
      displayName: 'Xanthe',
      reason: 'ZOE asked',
    });
    const user = await site.server.user('reader-7781', { displayName: '王小明', guestToken: guest.token });
    const game = await newGame(user);
    await site.server.post(`/v1/games/${game.id}/void`, {
      reason: 'Xanthe (reader-7781) pasted a line. 王小明作弊',
    });
    await site.server.call('DELETE', `/v1/players/${user.player.id}`);

    expect(await auditOf(site.server)).toMatchObject([
      { action: 'deletePlayer', target: null },
      { action: 'voidGame', target: null, targetName: null, reason: '… (…-…) pasted a line. …' },
      { action: 'updatePlayer', formerName: null, detail: 'renamed', reason: '… asked' },
    ]);
    const traces = [guest.player.id, user.player.id, game.id, 'Quill', 'Xanthe', '王小明', 'reader-7781'];
    expect(await rowsMentioning(server, traces)).toEqual([]);
  });

  test('keeps an entry for two years', async () => {
    await site.server.restricted(['stats']);
    const lengthAfter = async (days) => {
      clock.advance(days * DAY);
      await server.app.get(Chores).run('clean-up');
      return (await auditOf(site.server)).length;
    };
    expect([await lengthAfter(729), await lengthAfter(2)]).toEqual([1, 0]);
  });
});

test('an editor describes a challenge, invites from a pasted list, extends it and ends it', async () => {
  const editor = await site.server.restricted(['challenges']);
  const { id } = await newCup(editor, { entry: 'invited', description: 'One board.\nA mug to win.' });
  const path = `/v1/challenges/${id}`;
  const players = [
    await site.server.user('u-1'),
    await site.browser.member('Ann'),
    await site.browser.member('bob'),
    await site.browser.guest(),
  ];
  const invitations = () => Promise.all(players.map(async (player) => (await player.get(path)).invited));

  const pasted = { users: ['u-1', 'ANN', 'nobody', 'nobody'], externalIds: ['later'] };
  expect((await editor.post(`${path}/entrants`, pasted)).notFound).toEqual(['nobody', 'later']);
  expect((await editor.post(`${path}/entrants`, { users: ['typo'] })).notFound).toEqual(['typo']);
  players.push(await site.server.user('nobody'), await site.server.user('later'));
  expect(await invitations()).toEqual([true, true, false, false, false, true]);
  expect(await outcomeOf(players[1], 'POST', `${path}/rounds/1/games`)).toBe('ok');
  expect(await outcomeOf(players[2], 'POST', `${path}/rounds/1/games`)).toBe('FORBIDDEN');
  await editor.call('DELETE', `${path}/entrants`, { users: ['ann'] });
  expect((await players[1].get('/v1/challenges')).items).toMatchObject([
    { invited: false, description: 'One board.\nA mug to win.' },
  ]);

  await editor.call('PATCH', path, { endsAt: '2030-08-01T00:00:00Z', reason: 'Outage' });
  const ended = await editor.call('PATCH', path, { endsAt: '2020-01-01T00:00:00Z', description: '' });
  expect(ended).toMatchObject({ status: 'ended', description: null });
  expect((await auditOf(editor)).slice(0, 3)).toMatchObject([
    { targetName: 'Cup', detail: 'description changed, ended' },
    { detail: 'extended', reason: 'Outage' },
    { action: 'removeEntrants', detail: '1 user' },
  ]);
});
