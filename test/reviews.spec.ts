import { lineUnderAutoHome, solve } from '../src/core/families/open/solver/index.js';
import { VARIANTS } from '../src/core/families/open/engine.js';
import { Chores } from '../src/platform/chores.js';
import { endgame } from './support/boards.js';
import { atOnce, restOutcome } from './support/outcomes.js';
import { finishedHint, winUnassisted } from './support/play.js';
import { useServer } from './support/server.js';

const server = useServer();
let player;

beforeAll(async () => {
  player = await server.nobody.guest();
});

const start = (body) => player.post('/v1/games', body);
const read = (game) => player.get(`/v1/games/${game.id}`);
const reviewOf = (game) => player.post(`/v1/games/${game.id}/reviews?wait=25`);
const play = (game, moves) =>
  player.post(`/v1/games/${game.id}/moves/batch`, { moves: moves.map(({ card, to }) => ({ card, to })) });

test.each([false, true])('a win replays without its needless moves, with auto home %s', async (autoHome) => {
  const rules = VARIANTS['streets-and-alleys'];
  const deal = { variant: rules.id, number: 4, settings: { autoHome } };
  let game = await start(deal);
  const moves = [];
  // Clicks send the 8 of spades to and fro between two 9s.
  while (moves.length < 3) {
    game = await play(game, [{ card: '8S' }]);
    moves.push(game.lastMoves[0]);
  }
  const rest = solve(rules, game.board, { quick: true }).moves;
  moves.push(...(autoHome ? lineUnderAutoHome(rules, game.board, rest) : rest));
  const won = await play(game, moves.slice(3));

  const review = await reviewOf(won);
  expect(review).toMatchObject({
    status: 'done',
    gameVersion: won.version,
    verdict: 'winnable',
    losingPly: null,
  });
  expect(review.needlessPlies).toEqual(expect.arrayContaining([2, 3]));
  const needed = moves.filter((_, index) => !review.needlessPlies.includes(index + 1));
  expect(await play(await start(deal), needed)).toMatchObject({ status: 'won' });
  expect(await play(await start(deal), review.bestLine)).toMatchObject({
    status: 'won',
    moveCount: review.bestLine.length,
  });
  expect(review.par).toBeLessThanOrEqual(won.rankedMoves - 2);
  expect(await read(won)).toMatchObject({ hintCount: 0 });
});

test('a lost game gets its losing move, and the better one keeps the win', async () => {
  let game = await start({ variant: 'streets-and-alleys', number: 4 });
  for (let turn = 0; turn < 20 && game.status === 'playing'; turn++) {
    game = await play(game, [game.legalMoves[turn % game.legalMoves.length]]);
  }
  const { losingPly, better, needlessPlies } = await reviewOf(game);
  expect([losingPly > 0, needlessPlies]).toEqual([true, []]);
  expect(await finishedHint(player, game)).toMatchObject({
    verdict: 'unwinnable',
    undoSteps: game.moveCount - losingPly + 1,
  });
  await player.post(`/v1/games/${game.id}/undo`, { steps: game.moveCount - losingPly + 1 });
  expect(await finishedHint(player, await play(game, [better]))).toMatchObject({ verdict: 'winnable' });
});

test('it is one job for each version, and one hint while the game is unfinished', async () => {
  const game = await start({ variant: 'stronghold', board: endgame(['JS QS KS'], [null]) });
  const responses = await atOnce(3, () => player.send('POST', `/v1/games/${game.id}/reviews`));
  const accepted = responses.find(({ status }) => status === 202);
  expect(responses.map(({ body }) => body.id)).toEqual(Array(3).fill(accepted.body.id));
  expect(accepted.body).toMatchObject({ verdict: null, par: null, needlessPlies: [] });
  const review = await player.get(`${accepted.headers.location}?wait=25`);
  expect(review).toMatchObject({ status: 'done', verdict: 'winnable', par: 2 });
  expect(await reviewOf(game)).toEqual(review);
  expect(await read(game)).toMatchObject({ version: 0, hintCount: 1 });

  await play(game, [{ card: 'KS', to: 'cell-1' }]);
  const request =
    'mutation ($id: ID!) { requestReview(gameId: $id, wait: 25) { gameVersion verdict bestLine { card } } }';
  const { requestReview } = await player.graphql(request, { id: game.id });
  expect(requestReview).toEqual({
    gameVersion: 1,
    verdict: 'WINNABLE',
    bestLine: [{ card: 'KS' }, { card: 'QS' }],
  });
});

test('an unwinnable deal has no losing move, and a game won at the deal has par 0', async () => {
  const lost = await reviewOf(await start({ variant: 'streets-and-alleys', number: 1 }));
  expect(lost).toMatchObject({ verdict: 'unwinnable', losingPly: null, par: null, bestLine: null });
  const won = await reviewOf(await start({ variant: 'stronghold', board: endgame(['KS QS'], [null]) }));
  expect(won).toMatchObject({ verdict: 'winnable', par: 0, bestLine: [] });
});

test("today's daily has no review, before or after the win", async () => {
  const member = await server.nobody.member('reviewer');
  const game = await member.post('/v1/daily/fastness/games');
  const ask = async () => restOutcome(await member.send('POST', `/v1/games/${game.id}/reviews`));
  expect(await ask()).toBe('DAILY_IN_PROGRESS');
  expect(await winUnassisted(server, member, game)).toMatchObject({ status: 'won', hintCount: 0 });
  expect(await ask()).toBe('DAILY_IN_PROGRESS');
});

test("a review is in its player's export, and lasts a day", async () => {
  const review = await reviewOf(await start({ variant: 'fortress', number: 1 }));
  expect((await player.get(`/v1/players/${player.player.id}/export`)).reviews).toContainEqual(review);
  await server.sql(`UPDATE reviews SET "createdAt" = "createdAt" - interval '25 hours' WHERE id = $1`, [
    review.id,
  ]);
  await server.app.get(Chores).run('clean-up');
  for (const id of [review.id, 'no-such-id']) {
    expect(restOutcome(await player.send('GET', `/v1/reviews/${id}`))).toBe('NOT_FOUND');
  }
});
