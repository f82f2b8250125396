import { HOUR } from '../../src/platform/clock.js';
import { hashExternalId } from '../../src/modules/sites/external-id-hash.js';
import { SitesService } from '../../src/modules/sites/sites.service.js';
import { DataSource } from 'typeorm';
import { atOnce, restOutcome, tally } from '../support/outcomes.js';
import { castellan, eventually } from '../support/processes.js';
import { rowsMentioning } from '../support/rows.js';
import { TestClock } from '../support/server.js';
import { useTwoServers } from '../support/two-servers.js';

// The CLI goes by the real time.
const clock = new TestClock(new Date().toISOString());
const [server, other] = useTwoServers({ clock });
const password = 'correct horse';

const outcome = async (client, method, path, body?) => restOutcome(await client.send(method, path, body));
const update = (site, { player }, changes) => site.server.call('PATCH', `/v1/players/${player.id}`, changes);

test('a site lists its own players, by filter and in pages, and creates none', async () => {
  const site = await server.createSite();
  await (await server.createSite()).server.user('first');
  const first = await site.server.user('first');
  const guest = await site.browser.guest();
  clock.advance(1);
  const second = await site.server.user('second');
  await update(site, first, { banned: true });
  const [firstId, secondId, guestId] = [first, second, guest].map(({ player }) => player.id);
  const ids = async (query) => (await site.server.get(`/v1/players?${query}`)).items.map(({ id }) => id);

  expect(await ids('externalId=unknown')).toEqual([]);
  expect(await ids('')).toEqual([secondId, firstId, guestId]);
  expect(await ids('externalId=first')).toEqual([firstId]);
  expect(await ids('kind=guest')).toEqual([guestId]);
  expect(await ids('kind=member&banned=false')).toEqual([secondId]);
  expect(await ids(`cursor=${(await site.server.get('/v1/players?limit=1')).nextCursor}`)).toEqual([
    firstId,
    guestId,
  ]);
  expect(await site.server.graphql('{ players(filter: { banned: true }) { nodes { id banned } } }')).toEqual({
    players: { nodes: [{ id: firstId, banned: true }] },
  });
});

describe('a ban', () => {
  test('leaves the player able to play, and unable to lift it', async () => {
    const site = await server.createSite();
    const user = await site.server.user();
    expect(await update(site, user, { banned: true })).toEqual({ ...user.player, banned: true });
    expect(await outcome(user, 'POST', '/v1/games', { variant: 'citadel' })).toBe('ok');
    expect(await outcome(user, 'PATCH', '/v1/players/me', { banned: false })).toBe('FORBIDDEN');
    expect(await outcome(user, 'PATCH', '/v1/players/me', {})).toBe('INVALID_REQUEST');
    expect(await user.call('PATCH', '/v1/players/me', { displayName: 'New' })).toMatchObject({
      banned: true,
    });
  });

  test('outlives deletion as a keyed hash alone, on that site alone, until it is lifted', async () => {
    const [site, elsewhere] = [await server.createSite(), await server.createSite()];
    const externalId = 'cheat@example.com';
    const user = await site.server.user(externalId, { displayName: 'Known cheat' });
    await update(site, user, { banned: true, nameLocked: true });
    await user.call('DELETE', '/v1/players/me');

    const hash = await hashExternalId(server.app.get(DataSource).manager, site.id, externalId);
    expect(await rowsMentioning(server, [externalId, user.player.id, 'Known cheat', hash])).toEqual([
      `kept_sanctions (${hash},t,t)`,
    ]);
    expect((await elsewhere.server.user(externalId)).player.banned).toBe(false);
    const returned = await atOnce(4, (index) =>
      site.server.at([server, other][index % 2].url).user(externalId),
    );
    for (const { player } of returned) expect(player).toMatchObject({ banned: true, nameLocked: true });

    await update(site, returned[0], { banned: false });
    await returned[0].call('DELETE', '/v1/players/me');
    expect((await site.server.user(externalId)).player.banned).toBe(false);
  });
});

describe('names', () => {
  const namesFound = async (site, search, more = '') =>
    (await site.server.get(`/v1/players?search=${encodeURIComponent(search)}${more}`)).items.map(
      ({ displayName }) => displayName,
    );

  test('are found by any part, whatever its case or accents, and only on their own site', async () => {
    const [site, away] = [await server.createSite(), await server.createSite()];
    const names = [
      'Zoë Müller',
      'Łukasz Weiß',
      'ΟΔΥΣΣΕΥΣ',
      'İpek Işık',
      '王小明',
      '100% Ann',
      'a_b',
      'axb',
      'c\\d',
    ];
    for (const displayName of names) await site.server.user(undefined, { displayName });
    await away.server.user(undefined, { displayName: 'Zoe' });
    const guest = (await site.browser.guest()).player.displayName;

    const expected = {
      'oe  MUL': [names[0]],
      ZOË: [names[0]],
      'lukasz weiss': [names[1]],
      οδύσ: [names[2]],
      'ipek isik': [names[3]],
      小: [names[4]],
      '%': [names[5]],
      a_: [names[6]],
      '\\': [names[8]],
      "' OR true": [],
      [guest]: [guest],
      [guest.slice(-4)]: [guest],
    };
    for (const [search, found] of Object.entries(expected))
      expect([search, await namesFound(site, search)]).toEqual([search, found]);
  });

  test('are each found once across pages, with a filter, and as they now stand', async () => {
    const site = await server.createSite({ registration: true });
    const users = [];
    for (const displayName of ['Banana', 'Ana', 'Ana', 'Anastasia', 'Bob'])
      users.push(await site.server.user(undefined, { displayName }));
    const paged: string[] = [];
    for (let cursor = ''; cursor !== null;) {
      const { items, nextCursor } = await site.server.get(
        `/v1/players?search=ana&limit=1${cursor && `&cursor=${cursor}`}`,
      );
      paged.push(items[0].id);
      cursor = nextCursor;
    }
    const matching: string[] = users.slice(0, 4).map(({ player }) => player.id);
    expect(paged.toSorted()).toEqual(matching.toSorted());

    await update(site, users[0], { displayName: 'Kiwi' });
    await update(site, users[3], { banned: true });
    await users[1].call('DELETE', '/v1/players/me');
    await site.server.user(users[2].player.externalId, { displayName: 'Lime' });
    await (await site.browser.guest()).member('Joana');
    expect(await namesFound(site, 'ana')).toEqual(['Joana', 'Anastasia']);
    expect(await namesFound(site, 'ana', '&banned=true')).toEqual(['Anastasia']);
    expect([
      await namesFound(site, 'kiwi'),
      await namesFound(site, 'lime'),
      await namesFound(site, 'guest'),
    ]).toEqual([['Kiwi'], ['Lime'], []]);
  });

  test("that a player chooses are checked against the filter and the site's list, and the site's own are not", async () => {
    const [site, away] = [await server.createSite({ registration: true }), await server.createSite()];
    await site.server.call('PUT', '/v1/site/blocked-words', { words: [' Editor ', 'Editor'] });
    expect(await site.server.at(other.url).get('/v1/site/blocked-words')).toEqual({ words: ['Editor'] });
    const user = (await site.server.user()).at(other.url);
    for (const name of ['sh1thead', 'The_Editor']) {
      const outcomes = [
        await outcome(site.browser, 'POST', '/v1/players', { displayName: name }),
        await outcome(site.browser, 'POST', '/v1/auth/register', {
          username: `${name}@example.com`,
          password,
        }),
        await outcome(site.browser, 'POST', '/v1/auth/register', {
          username: 'plain',
          displayName: name,
          password,
        }),
        await outcome(user, 'PATCH', '/v1/players/me', { displayName: name }),
      ];
      expect(tally(outcomes)).toEqual({ NAME_NOT_ALLOWED: 4 });
    }
    expect((await update(site, user, { displayName: 'The Editor' })).displayName).toBe('The Editor');
    expect(await outcome(away.browser, 'POST', '/v1/players', { displayName: 'The Editor' })).toBe('ok');
  });

  test('that are locked change only by a PATCH with the secret key', async () => {
    const site = await server.createSite({ registration: true });
    const [user, guest] = [await site.server.user('rude'), await site.browser.guest()];
    for (const each of [user, guest]) await update(site, each, { displayName: 'Polite', nameLocked: true });

    for (const changes of [{ displayName: 'Rude' }, { nameLocked: false }])
      expect(await outcome(user, 'PATCH', '/v1/players/me', changes)).toBe('FORBIDDEN');
    expect((await site.server.user('rude', { displayName: 'Rude' })).player.displayName).toBe('Polite');
    expect((await guest.member('rude')).player.displayName).toBe('Polite');
    expect(await update(site, user, { displayName: 'Kind' })).toMatchObject({
      displayName: 'Kind',
      nameLocked: true,
    });
    await update(site, user, { nameLocked: false });
    expect(await outcome(user, 'PATCH', '/v1/players/me', { displayName: 'Mine' })).toBe('ok');
  });

  test('that are locked come back locked, and not as the sign-in gives them, after a deletion', async () => {
    const site = await server.createSite();
    const signIn = () => site.server.user('rude', { displayName: 'Rude' });
    let user = await signIn();
    await update(site, user, { displayName: 'Polite', nameLocked: true });
    for (let lives = 0; lives < 2; lives++) {
      await user.call('DELETE', '/v1/players/me');
      user = await signIn();
      expect(user.player).toMatchObject({
        displayName: expect.stringMatching(/^Player \d+$/),
        nameLocked: true,
        banned: false,
      });
    }
  });

  const BLANKS = [
    ...'\u200B\u200E\u3164\u2800 \u00A0\u00AD\u115F\u180E\u200D\u202E\u2060\u3000\uFE0F\uFEFF\uFFA0\u0301\u{E0041}\u{1D159}',
  ];

  test('that nobody can see are refused wherever a name is given', async () => {
    const site = await server.createSite();
    const guest = await site.browser.guest();
    for (const displayName of [...BLANKS, BLANKS.join('')]) {
      const outcomes = [
        await outcome(site.browser, 'POST', '/v1/players', { displayName }),
        await outcome(guest, 'PATCH', '/v1/players/me', { displayName }),
        await outcome(server.nobody, 'POST', '/v1/auth/register', {
          username: 'visible',
          password,
          displayName,
        }),
      ];
      expect([escape(displayName), tally(outcomes)]).toEqual([escape(displayName), { INVALID_REQUEST: 3 }]);
    }
    for (const username of ['\u3164\u3164', '\u3164@example.com'])
      expect(await outcome(server.nobody, 'POST', '/v1/auth/register', { username, password })).toBe(
        'INVALID_REQUEST',
      );
    await expect(server.createSite({ name: '\u200B' })).rejects.toThrow('invisible');
  });

  test.each(['👩‍👩‍👧‍👦', '🏳️‍🌈', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', '1️⃣', 'می\u200Cخواهم', '⠁⠀⠃', '한'])(
    'such as %s are kept as they are',
    async (displayName) => {
      expect((await server.nobody.post('/v1/players', { displayName })).player.displayName).toBe(displayName);
    },
  );
});

test('without self-service only the secret key renames and deletes', async () => {
  const site = await server.createSite();
  const user = await site.server.user();
  expect((await user.get('/v1/site')).selfService).toBe(true);
  const { stdout } = await castellan(['sites', 'update', site.id, '--no-self-service'], server.env);
  expect(stdout).toMatch(/Self-service +off/);
  await eventually(async () => !(await user.get('/v1/site')).selfService);

  const path = `/v1/players/${user.player.id}`;
  const outcomes = async (client) => [
    await outcome(client, 'PATCH', path, { displayName: 'New' }),
    await outcome(client, 'DELETE', path),
  ];
  expect(await outcomes(user)).toEqual(['FORBIDDEN', 'FORBIDDEN']);
  expect(await outcome(user, 'GET', `${path}/export`)).toBe('ok');
  expect(await outcomes(site.server)).toEqual(['ok', 'ok']);
});

describe('rotating keys', () => {
  const BOTH = { publishable: true, secret: true };
  const rotate = (id, options) => server.app.get(SitesService).rotateKeys(id, options);
  /** The publishable and then the secret key, on each server. */
  const tryKeys = ({ publishableKey, secretKey }) =>
    Promise.all(
      [server, other].flatMap(({ nobody }) => [
        outcome(nobody.with({ 'x-api-key': publishableKey }), 'GET', '/v1/site'),
        outcome(nobody.with({ 'x-api-key': secretKey }), 'GET', '/v1/players'),
      ]),
    );
  const REFUSED = 'UNAUTHENTICATED';

  test('with a grace period refuses no request with the old keys or the new, until it is over', async () => {
    const old = await server.createSite();
    const outcomes = [];
    let keys = old;
    const rotation = castellan(['sites', 'rotate-keys', old.id, '--grace', '1.5', '--json'], server.env).then(
      ({ stdout }) => (keys = JSON.parse(stdout)),
    );
    const state = { hasEnded: false };
    void rotation.finally(() => (state.hasEnded = true));
    while (!state.hasEnded) outcomes.push(...(await tryKeys(old)));
    await rotation;
    clock.set(new Date(Date.now() + 1.4 * HOUR).toISOString());
    for (const each of [old, keys, old, keys]) outcomes.push(...(await tryKeys(each)));
    expect(new Set(outcomes)).toEqual(new Set(['ok']));

    clock.advance(0.1 * HOUR);
    expect([tally(await tryKeys(old)), tally(await tryKeys(keys))]).toEqual([{ [REFUSED]: 4 }, { ok: 4 }]);
  });

  test('with none ends the old key, and any of its kind that is still in its grace period', async () => {
    const first = await server.createSite();
    const second = await rotate(first.id, { ...BOTH, graceHours: 24 });
    await rotate(first.id, { ...BOTH, graceHours: 24 });
    expect(tally([...(await tryKeys(first)), ...(await tryKeys(second))])).toEqual({ ok: 8 });

    await rotate(first.id, { publishable: false, secret: true });
    // A server hears of the change a moment after it commits, well before its cache would expire.
    await eventually(async () => tally(await tryKeys(first))[REFUSED] === 2, { attempts: 30 });
    for (const keys of [first, second]) expect(await tryKeys(keys)).toEqual(['ok', REFUSED, 'ok', REFUSED]);
  });

  test.each(['-1', 'soon', '1e9'])('refuses a grace period of %s', async (hours) => {
    const { code, stderr } = await castellan(
      ['sites', 'rotate-keys', 'default', '--grace', hours],
      server.env,
    );
    expect([code, stderr]).toEqual([1, expect.stringContaining('Expected a number of hours')]);
  });
});
