import { randomUUID } from 'node:crypto';
import { GraphQLSchemaHost, TypeMetadataStorage } from '@nestjs/graphql';
import { plantDaily, wastedMoves } from '../support/dailies.js';
import { graphqlOutcome, overSocket, restOutcome } from '../support/outcomes.js';
import { rowsMentioning } from '../support/rows.js';
import { TestClock, useServer } from '../support/server.js';
import { operations } from '../support/spec.js';

// Everything is aimed at the data of `owner`, a user of the home site, who calls last.
const [OK, NO_ONE, NO, HIDDEN] = ['ok', 'UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND'];
const CALLERS = 'nobody homeKey awayKey guest neighbour foreigner awaySecret homeSecret owner'.split(' ');
const PUBLIC = [OK, OK, OK, OK, OK, OK, OK, OK, OK];
const KEYLESS = [OK, NO, NO, NO, NO, NO, NO, NO, NO];
const SECRET_KEY = [NO, NO, NO, NO, NO, NO, OK, OK, NO];
const PLAYER = [NO_ONE, NO_ONE, NO_ONE, OK, OK, OK, NO, NO, OK];
const MEMBER = [NO_ONE, NO_ONE, NO_ONE, 'LOGIN_REQUIRED', OK, OK, NO, NO, OK];
const PLAYER_OR_SITE = [NO_ONE, NO_ONE, NO_ONE, OK, OK, OK, OK, OK, OK];
const OWNER = [NO_ONE, NO_ONE, NO_ONE, HIDDEN, HIDDEN, HIDDEN, NO, NO, OK];
const SITE = [NO, NO, NO, NO, NO, NO, HIDDEN, OK, NO];
const ANY_SITE = [NO, NO, NO, NO, NO, NO, OK, OK, NO];
const OF_SITE = [HIDDEN, OK, HIDDEN, OK, OK, HIDDEN, HIDDEN, OK, OK];
const MEMBER_OF_SITE = MEMBER.with(CALLERS.indexOf('foreigner'), HIDDEN);
const OWNER_OR_SITE = [NO_ONE, NO_ONE, NO_ONE, HIDDEN, HIDDEN, HIDDEN, HIDDEN, OK, OK];

const GAME = '{ id playerId externalId }';
const ENTRY = '{ displayName externalId gameId }';
const STANDING = '{ displayName externalId }';
const MOVE = { card: 'KH', to: 'column-1' };
/** No worker runs, so nothing is sent to it. */
const WEBHOOK = { url: 'http://127.0.0.1:1/', events: ['challenge.ended'] };
const SURVEY = { variant: 'citadel', numberFrom: 1, numberTo: 1 };
const PASSWORD = 'correct horse';

const challengeOn = (dealId) => ({ name: 'Cup', endsAt: '2030-07-01T00:00:00Z', rounds: [{ dealId }] });

type Row = [outcomes: string[], rest: string | null, graphql: string | null, input?: (cast) => object];

// prettier-ignore
const TABLE: Row[] = [
  [PUBLIC, 'GET /v1/site', 'query { site { id } }'],
  [ANY_SITE, 'GET /v1/site/stats', 'query { site { stats { nodes { played } } } }'],
  [ANY_SITE, 'GET /v1/site/stats/days', 'query { site { days { nodes { played } } } }'],
  [ANY_SITE, 'GET /v1/site/blocked-words', 'query { blockedWords { words } }'],
  [ANY_SITE, 'PUT /v1/site/blocked-words', 'mutation { setBlockedWords(input: :input) { words } }', () => ({ words: ['rude'] })],
  [PUBLIC, 'GET /v1/variants', 'query { variants { nodes { id } } }'],
  [PUBLIC, 'POST /v1/deals', 'mutation { createDeal(input: :input) { id } }', () => ({ variant: 'citadel' })],
  [PUBLIC, 'GET /v1/deals', 'query { deals { nodes { id } } }'],
  [PUBLIC, 'GET /v1/deals/:deal', 'query { deal(id: ":deal") { text analysis { status } } }'],
  [PUBLIC, 'GET /v1/variants/citadel/deals/1', 'query { deal(variant: "citadel", number: 1) { id } }'],
  [PUBLIC, 'GET /v1/deals/:deal/board.txt', null],
  [PUBLIC, 'GET /v1/deals/:deal/board.svg', null],
  [PUBLIC, 'GET /v1/deals/:deal/analysis', null],
  [PUBLIC, 'GET /v1/deals/:deal/solution', 'query { deal(id: ":deal") { solution { moves { card } } } }'],
  [PUBLIC, 'GET /v1/deals/:deal/solution.txt', 'query { deal(id: ":deal") { solutionText } }'],
  [PUBLIC, 'POST /v1/deals/:deal/analysis', 'mutation { analyseDeal(dealId: ":deal") { status } }'],
  [ANY_SITE, 'POST /v1/surveys', 'mutation { createSurvey(input: :input) { id } }', () => SURVEY],
  [SITE, 'GET /v1/surveys/:survey', 'query { survey(id: ":survey") { status } }'],
  [SITE, 'DELETE /v1/surveys/:survey', 'mutation { cancelSurvey(id: ":survey") }'],
  [PUBLIC, 'GET /v1/daily/fastness', 'query { daily(variant: "fastness") { date } }'],
  [PUBLIC, 'GET /v1/daily/fastness/leaderboard?limit=100', `query { daily(variant: "fastness") { leaderboard(first: 100) { nodes ${ENTRY} me ${ENTRY} } } }`],
  [PUBLIC, 'GET /v1/daily/fastness/summary', 'query { daily(variant: "fastness") { summary { won moves { players } } } }'],
  [PLAYER, 'GET /v1/daily/fastness/results', 'query { dailyResults(variant: "fastness") { days { date } } }'],
  [MEMBER, 'POST /v1/daily/fastness/games', `mutation { playDaily(variant: "fastness") ${GAME} }`],
  [PUBLIC, 'GET /v1/daily/fastness/standings?limit=100', `query { dailyStandings(variant: "fastness", first: 100) { nodes ${STANDING} me ${STANDING} } }`],
  [ANY_SITE, 'GET /v1/daily/fastness/leaderboard?externalId=:externalId', `query { daily(variant: "fastness") { leaderboard(externalId: ":externalId") { nodes ${ENTRY} } } }`],
  [ANY_SITE, 'PUT /v1/daily/fastness/schedule/2030-07-01', 'mutation { scheduleDaily(variant: "fastness", date: "2030-07-01", input: :input) { date } }', ({ deal }) => ({ dealId: deal })],
  [ANY_SITE, 'POST /v1/daily/fastness/schedule/2030-07-01', 'mutation { prepareDaily(variant: "fastness", date: "2030-07-01") { date } }'],
  [ANY_SITE, 'GET /v1/calendar', 'query { calendar { nodes { date } } }'],
  [ANY_SITE, 'GET /v1/daily/fastness/schedule', 'query { dailySchedule(variant: "fastness") { nodes { date } } }'],
  [ANY_SITE, 'DELETE /v1/daily/fastness/schedule/2030-07-01', 'mutation { unscheduleDaily(variant: "fastness", date: "2030-07-01") }'],

  [ANY_SITE, 'POST /v1/challenges', 'mutation { createChallenge(input: :input) { id } }', ({ deal }) => challengeOn(deal)],
  [PUBLIC, 'GET /v1/challenges', 'query { challenges { nodes { id } } }'],
  [OF_SITE, 'GET /v1/challenges/:challenge', 'query { challenge(id: ":challenge") { id } }'],
  [OF_SITE, 'GET /v1/challenges/:challenge/leaderboard', `query { challenge(id: ":challenge") { leaderboard { nodes ${STANDING} } } }`],
  [SITE, 'PATCH /v1/challenges/:challenge', 'mutation { updateChallenge(id: ":challenge", input: :input) { id } }', () => ({ name: 'Renamed' })],
  [SITE, 'DELETE /v1/challenges/:challenge', 'mutation { deleteChallenge(id: ":challenge") }'],
  [SITE, 'POST /v1/challenges/:challenge/entrants', 'mutation { addEntrants(challengeId: ":challenge", input: :input) { id } }', () => ({ externalIds: ['a'] })],
  [SITE, 'DELETE /v1/challenges/:challenge/entrants', 'mutation { removeEntrants(challengeId: ":challenge", input: :input) { id } }', () => ({ externalIds: ['a'] })],
  [MEMBER_OF_SITE, 'POST /v1/challenges/:challenge/rounds/1/games', `mutation { playRound(challengeId: ":challenge", number: 1) ${GAME} }`],

  [PUBLIC, 'POST /v1/players', 'mutation { createPlayer { player { id } } }'],
  [SECRET_KEY, 'POST /v1/players', 'mutation { createPlayer(input: :input) { player { id } } }', ({ externalId }) => ({ externalId, displayName: 'Taken' })],
  [KEYLESS, 'POST /v1/auth/register', 'mutation { register(input: :input) { token } }', () => ({ username: randomUUID(), password: PASSWORD })],
  [KEYLESS, 'POST /v1/auth/login', 'mutation { login(input: :input) { token } }', () => ({ username: 'regular', password: PASSWORD })],
  [PLAYER, 'POST /v1/auth/logout', 'mutation { logout }'],
  [PLAYER, 'GET /v1/players/me', 'query { me { id stats { played } } }'],
  [OWNER_OR_SITE, 'GET /v1/players/:player', 'query { player(id: ":player") { id } }'],
  [OWNER_OR_SITE, 'GET /v1/players/:player/stats', 'query { player(id: ":player") { stats { played } } }'],
  [OWNER_OR_SITE, 'GET /v1/players/:player/export', null],
  [ANY_SITE, 'GET /v1/players', 'query { players { nodes { id externalId } } }'],
  [OWNER_OR_SITE.with(-1, NO), 'PATCH /v1/players/:player', 'mutation { updatePlayer(id: ":player", input: :input) { id } }', () => ({ banned: true, nameLocked: true })],
  // These members have no password here.
  [MEMBER.map((outcome) => (outcome === OK ? NO : outcome)), 'POST /v1/auth/password', 'mutation { changePassword(input: :input) }', () => ({ current: PASSWORD, password: PASSWORD })],
  [OWNER_OR_SITE, 'PATCH /v1/players/:player', 'mutation { updatePlayer(id: ":player", input: :input) { id } }', () => ({ displayName: 'Renamed' })],
  [OWNER_OR_SITE.with(-1, NO_ONE), 'DELETE /v1/players/:player', 'mutation { deletePlayer(id: ":player") }'],

  [PLAYER, 'POST /v1/games', `mutation { createGame(input: :input) ${GAME} }`, ({ deal }) => ({ dealId: deal })],
  [ANY_SITE, 'POST /v1/trials', 'mutation { createTrial(input: :input) { token } }', ({ deal }) => ({ dealId: deal })],
  [PLAYER_OR_SITE, 'GET /v1/games', `query { games { nodes ${GAME} } }`],
  [[NO_ONE, NO_ONE, NO_ONE, NO, NO, NO, OK, OK, NO], 'GET /v1/games?signal=any', `query { games(filter: { signal: ANY }) { nodes ${GAME} } }`],
  [PLAYER_OR_SITE, 'GET /v1/games?externalId=:externalId', `query { games(filter: { externalId: ":externalId" }) { nodes ${GAME} } }`],
  [OWNER_OR_SITE, 'GET /v1/games/:game', `query { game(id: ":game") ${GAME} }`],
  [OWNER_OR_SITE, 'GET /v1/games/:game/moves', 'query { game(id: ":game") { moves { nodes { card } } } }'],
  [OWNER_OR_SITE, null, 'query { game(id: ":game") { deal { id } } }'],
  [OWNER_OR_SITE, null, `subscription { gameUpdated(id: ":game") ${GAME} }`],
  [OWNER, 'PATCH /v1/games/:game', `mutation { updateGame(gameId: ":game", input: :input) ${GAME} }`, () => ({ settings: { autoplay: false } })],
  [OWNER, 'POST /v1/games/:game/moves', `mutation { playMove(gameId: ":game", input: :input) ${GAME} }`, () => MOVE],
  [OWNER, 'POST /v1/games/:game/moves/batch', `mutation { playMoves(gameId: ":game", input: :input) ${GAME} }`, () => ({ moves: [MOVE] })],
  [OWNER, 'POST /v1/games/:game/undo', `mutation { undo(gameId: ":game") ${GAME} }`],
  [OWNER, 'POST /v1/games/:game/redo', `mutation { redo(gameId: ":game") ${GAME} }`],
  [OWNER, 'POST /v1/games/:game/restart', `mutation { restart(gameId: ":game") ${GAME} }`],
  [SITE, 'POST /v1/games/:game/void', `mutation { voidGame(gameId: ":game") ${GAME} }`],
  [SITE, 'POST /v1/games/:game/reinstate', `mutation { reinstateGame(gameId: ":game") ${GAME} }`],

  [OWNER, 'POST /v1/games/:game/hints', 'mutation { requestHint(gameId: ":game") { gameId } }'],
  [OWNER_OR_SITE, 'GET /v1/hints/:hint', 'query { hint(id: ":hint") { gameId } }'],
  [OWNER_OR_SITE, null, 'subscription { hintFinished(id: ":hint") { gameId } }'],
  [OWNER_OR_SITE, 'POST /v1/games/:game/reviews', 'mutation { requestReview(gameId: ":game") { gameId } }'],
  [OWNER_OR_SITE, 'GET /v1/reviews/:review', 'query { review(id: ":review") { gameId } }'],

  [ANY_SITE, 'POST /v1/webhooks', 'mutation { createWebhook(input: :input) { id } }', () => WEBHOOK],
  [ANY_SITE, 'GET /v1/webhooks', 'query { webhooks { nodes { id deliveries { nodes { id } } } } }'],
  [SITE, 'PATCH /v1/webhooks/:webhook', 'mutation { updateWebhook(id: ":webhook", input: :input) { id } }', () => WEBHOOK],
  [SITE, 'POST /v1/webhooks/:webhook/rotate-secret', 'mutation { rotateWebhookSecret(id: ":webhook") { id } }'],
  [SITE, 'DELETE /v1/webhooks/:webhook', 'mutation { deleteWebhook(id: ":webhook") }'],
  [SITE, 'POST /v1/webhooks/:webhook/ping', 'mutation { pingWebhook(id: ":webhook") { id } }'],
  [SITE, 'GET /v1/webhooks/:webhook/deliveries', null],
  [SITE, 'POST /v1/webhooks/:webhook/deliveries/:delivery/retry', 'mutation { retryDelivery(webhookId: ":webhook", deliveryId: ":delivery") { id } }'],

  [ANY_SITE, 'POST /v1/keys', 'mutation { createKey(input: { name: "New", scopes: [STATS] }) { id } }', () => ({ name: 'New', scopes: ['stats'] })],
  [ANY_SITE, 'GET /v1/keys', 'query { keys { nodes { id } } }'],
  [CALLERS.map(() => NO), 'GET /v1/keys/me', 'query { currentKey { id } }'],
  [SITE, 'DELETE /v1/keys/:key', 'mutation { deleteKey(id: ":key") }'],
  [ANY_SITE, 'GET /v1/audit', 'query { audit { nodes { target } } }'],
  [ANY_SITE, 'GET /v1/audit?playerId=:player', 'query { audit(playerId: ":player") { nodes { target } } }'],
];

const SCOPES = ['schedule', 'challenges', 'moderation', 'stats'];

/** The scopes that may make a row's request, by the first pattern that its route matches. Any other row has none. */
// prettier-ignore
const SCOPED: [RegExp, string[]][] = [
  [/\?(externalId|playerId)=/, ['moderation']],
  [/\/schedule|\/calendar/, ['schedule']],
  [/^GET \/v1\/site\/stats/, ['stats']],
  [/^GET \/v1\/deals\/:deal\/solution/, ['schedule', 'challenges', 'moderation']],
  [/\/v1\/deals$|\/analysis$|\/trials$/, ['schedule', 'challenges']],
  [/^GET \/v1\/(site|variants.*|keys\/me|audit)$/, SCOPES],
  [/^GET \/v1\/(deals|challenges|daily\/fastness(?!\/results))/, SCOPES],
  [/\/v1\/challenges(?!.*\/rounds)/, ['challenges']],
  [/^GET \/v1\/players$|\/players\/:player|\/blocked-words/, ['moderation']],
  [/^GET \/v1\/(games|reviews)|\/(void|reinstate|reviews)$|\{ game(Updated)?\(/, ['moderation']],
];

/** Every other change that a secret key makes must be in the audit. */
const UNAUDITED = /^POST \/v1\/(players$|deals|daily|games\/:game\/reviews)/;

const server = useServer({
  worker: false,
  env: { WEBHOOK_ALLOW_PRIVATE: 'true' },
  clock: new TestClock('2030-06-10T12:00:00Z'),
});
let home, away, today, earlier, survey, awayEditor;
const editors = {};

beforeAll(async () => {
  [home, away] = [await server.createSite(), await server.createSite()];
  [today, earlier] = [await plantDaily(server, '2030-06-10'), await plantDaily(server, '2030-06-01')];
  await server.nobody.member('regular');
  survey = await home.server.post('/v1/surveys', SURVEY);
  for (const scope of SCOPES) editors[scope] = await home.server.restricted([scope]);
  awayEditor = await away.server.restricted(SCOPES);
});

/** Fresh callers, and an owner with a place on the leaderboard, a hint, and a game to undo and redo. */
async function newCast() {
  const externalId = randomUUID();
  const owner = await home.server.user(externalId);
  const daily = await owner.post('/v1/daily/fastness/games');
  await owner.post(`/v1/games/${daily.id}/moves`, today.solution[0]);
  const game = await owner.post('/v1/games', { dealId: earlier.id });
  const hint = await owner.post(`/v1/games/${game.id}/hints`);
  const review = await owner.post(`/v1/games/${game.id}/reviews`);
  await owner.post(`/v1/games/${game.id}/moves/batch`, { moves: wastedMoves(2) });
  await owner.post(`/v1/games/${game.id}/undo`);

  const callers = {
    nobody: server.nobody,
    homeKey: home.browser,
    awayKey: away.browser,
    guest: await home.browser.guest(),
    neighbour: await home.server.user(),
    foreigner: await away.server.user(),
    awaySecret: away.server,
    homeSecret: home.server,
    owner,
  };
  const ids = {
    player: owner.player.id,
    game: game.id,
    hint: hint.id,
    review: review.id,
    deal: earlier.id,
    survey: survey.id,
    externalId,
  };
  return { callers, ids, privateIds: [ids.player, ids.game, ids.hint, ids.review, daily.id] };
}

async function newWebhook() {
  await server.sql('DELETE FROM webhooks');
  const { id } = await home.server.post('/v1/webhooks', WEBHOOK);
  return { webhook: id, delivery: (await home.server.post(`/v1/webhooks/${id}/ping`)).id };
}

function fill(template, values) {
  return template.replace(
    /:(player|game|hint|review|deal|challenge|survey|webhook|delivery|key|externalId|input)\b/g,
    (_, name) => values[name],
  );
}

function withInput(document, ids, input) {
  return fill(document, { ...ids, input: JSON.stringify(input ?? {}).replace(/"(\w+)":/g, '$1: ') });
}

const TRANSPORTS = {
  async REST(client, route, ids, input) {
    const [method, path] = fill(route, ids).split(' ');
    const response = await client.send(method, path, input);
    return { outcome: restOutcome(response), text: response.text ?? '' };
  },
  async GraphQL(client, document, ids, input) {
    const result = await client.sendGraphql(withInput(document, ids, input));
    return { outcome: graphqlOutcome(result), text: JSON.stringify(result) };
  },
  async socket(client, document, ids, input) {
    const result = await overSocket(client, withInput(document, ids, input));
    return { outcome: graphqlOutcome(result), text: JSON.stringify(result) };
  },
};

const CASES = TABLE.flatMap(([outcomes, rest, graphql, input]) => {
  const scopes = SCOPED.find(([pattern]) => pattern.test(rest ?? graphql))?.[1] ?? [];
  const isAudited = rest !== null && !rest.startsWith('GET') && !UNAUDITED.test(rest);
  return [
    ['REST', rest],
    ['GraphQL', graphql?.startsWith('subscription') ? null : graphql],
    ['socket', graphql],
  ].flatMap(([transport, request]) =>
    request ? [{ transport, request, outcomes, input, scopes, isAudited }] : [],
  );
});

let readersCast;

/** A request that only reads leaves a cast fit for the next. */
async function castFor(request) {
  if (!/^(GET|query|subscription) /.test(request)) return newCast();
  const { callers, ids, privateIds } = (readersCast ??= await newCast());
  return { callers, ids: { ...ids }, privateIds: [...privateIds] };
}

async function sceneFor(request) {
  const { callers, ids, privateIds } = await castFor(request);
  if (request.includes(':key'))
    ids['key'] = (await home.server.post('/v1/keys', { name: 'Spare', scopes: ['stats'] })).id;
  if (request.includes(':challenge'))
    ids['challenge'] = (await home.server.post('/v1/challenges', challengeOn(ids.deal))).id;
  if (/webhook/i.test(request)) {
    Object.assign(ids, await newWebhook());
    privateIds.push(ids['webhook'], ids['delivery']);
  }
  return { callers, ids, privateIds };
}

const auditLength = async () =>
  (await server.sql('SELECT count(*)::int FROM audit_entries WHERE "siteId" = $1', [home.id]))[0].count;

test.each(CASES)(
  '$transport: $request',
  async ({ transport, request, outcomes, input, scopes, isAudited }) => {
    const { callers, ids, privateIds } = await sceneFor(request);
    const entries = await auditLength();
    const before = await rowsMentioning(server, privateIds);
    const call = async (name) => {
      const { outcome, text } = await TRANSPORTS[transport](callers[name], request, ids, input?.(ids));
      expect([name, outcome]).toEqual([name, outcomes[CALLERS.indexOf(name)]]);
      return text;
    };

    for (const stranger of CALLERS.slice(0, -2)) {
      const text = await call(stranger);
      // The other site may use the same externalId for a user of its own.
      const secrets = outcomes === SECRET_KEY ? privateIds : [...privateIds, ids.externalId];
      expect([stranger, secrets.filter((id) => text.includes(id))]).toEqual([stranger, []]);
    }
    for (const scope of SCOPES.filter((each) => !scopes.includes(each))) {
      const { outcome } = await TRANSPORTS[transport](editors[scope], request, ids, input?.(ids));
      expect([scope, outcome]).toEqual([scope, NO]);
    }
    expect(await rowsMentioning(server, privateIds)).toEqual(before);
    await call('homeSecret');
    await call('owner');
    expect((await auditLength()) - entries).toBe(Number(isAudited && outcomes.at(-2) === OK));
  },
);

// A socket's operations are admitted and guarded as those over HTTP are, as the refusals above show.
const SCOPED_CASES = CASES.filter(
  ({ transport, request }) => transport !== 'socket' || request.startsWith('subscription'),
).flatMap((each) => each.scopes.map((scope) => ({ ...each, scope })));

test.each(SCOPED_CASES)(
  '$scope, $transport: $request',
  async ({ transport, request, outcomes, input, scope, isAudited }) => {
    const { ids, privateIds } = await sceneFor(request);
    const call = (editor) => TRANSPORTS[transport](editor, request, ids, input?.(ids));
    const mentioned = ({ text }) => [...privateIds, ids.externalId].filter((id) => text.includes(id));
    const entries = await auditLength();

    const abroad = await call(awayEditor);
    const isOfHome = outcomes[CALLERS.indexOf('awaySecret')] === HIDDEN;
    expect([abroad.outcome, mentioned(abroad)]).toEqual([isOfHome ? HIDDEN : OK, []]);
    const answer = await call(editors[scope]);
    expect(answer.outcome).toBe(OK);
    expect(scope === 'moderation' ? [] : mentioned(answer)).toEqual([]);
    expect((await auditLength()) - entries).toBe(Number(isAudited));
  },
);

test('the table has every route', () => {
  const routes = TABLE.flatMap(([, rest]) => (rest ? [rest.split(/[ ?]/)] : []));
  const missing = operations.filter(
    ({ method, pattern }) => !routes.some(([verb, path]) => verb === method && pattern.test(path)),
  );
  expect(missing.map(({ operationId }) => operationId)).toEqual([]);
});

test('the table has every query, mutation and subscription', () => {
  const { schema } = server.app.get(GraphQLSchemaHost);
  const offered = (['query', 'mutation', 'subscription'] as any[]).flatMap((kind) =>
    Object.keys(schema.getRootType(kind).getFields()).map((name) => `${kind} { ${name}`),
  );
  const listed = TABLE.flatMap(([, , graphql]) => graphql?.match(/^\w+ \{ \w+/) ?? []);
  expect(new Set(listed)).toEqual(new Set(offered));
});

test('the table asks for every field that has a resolver of its own', () => {
  const asked = new Set(TABLE.flatMap(([, , graphql]) => graphql?.match(/\w+/g) ?? []));
  const fields = TypeMetadataStorage.getFieldResolversMetadata().map(({ schemaName }) => schemaName);
  expect(fields).toContain('leaderboard');
  expect(fields.filter((field) => !asked.has(field))).toEqual([]);
});

test("a secret key sent with a token reaches no further than that token's player", async () => {
  const { callers, ids } = await newCast();
  const both = callers.neighbour.with(home.server.headers);
  expect((await both.refusal('GET', `/v1/games/${ids.game}`)).code).toBe(HIDDEN);
  expect((await both.get('/v1/games')).items).toEqual([]);
});

test("one site's token is refused with another's key", async () => {
  const user = await home.server.user();
  for (const { headers } of [away.browser, away.server])
    expect((await user.with(headers).refusal('GET', '/v1/games')).code).toBe(NO_ONE);
});
