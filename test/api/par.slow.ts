import { isWinningLine, numberedDeal } from '../../src/core/families/play.js';
import { SOLVERS } from '../../src/core/families/solvers.js';
import { VARIANTS } from '../../src/core/families/variants.js';
import { DealAnalysesService } from '../../src/modules/deals/deal-analyses.service.js';
import { Chores } from '../../src/platform/chores.js';
import { DAY } from '../../src/platform/clock.js';
import { atOnce, graphqlOutcome, restOutcome } from '../support/outcomes.js';
import { finishedHint, storedSolution, winUnassisted } from '../support/play.js';
import { eventually } from '../support/processes.js';
import { TestClock, useServer } from '../support/server.js';

const clock = new TestClock('2030-06-10T12:00:00Z');
const server = useServer({ clock });
let site, ann, bob;

beforeEach(async () => {
  clock.set('2030-06-10T12:00:00Z');
  site = (await server.createSite()).server;
  [ann, bob] = [await site.user('ann'), await site.user('bob')];
});

const play = (player, game, moves) => player.post(`/v1/games/${game.id}/moves/batch`, { moves });
const reviewOf = (client, game) => client.post(`/v1/games/${game.id}/reviews?wait=25`);
const solutionOf = (id) => site.get(`/v1/deals/${id}/solution`);
const releaseWins = () => server.app.get(Chores).run('release-wins');
const challengeOf = (...rounds) => ({
  name: 'Cup',
  endsAt: clock.after(DAY).toISOString(),
  hints: true,
  rounds,
});

/** A deal as a survey leaves it, but with the solver's first line, which wanders. `shorter` is its usual one. */
async function surveyed(variant, number) {
  const start = numberedDeal(VARIANTS[variant], number);
  const [moves, shorter] = [true, false].map((quick) => SOLVERS[variant].solve(start, { quick }).moves);
  const analysis = { verdict: 'winnable', difficulty: 'easy', moves } as const;
  await server.app.get(DealAnalysesService).save(variant, number, analysis);
  const { id } = await site.get(`/v1/variants/${variant}/deals/${number}`);
  return { id, start, moves, shorter };
}

/** The same, as if the deep search had found nothing better. */
async function beatable(variant, number) {
  const deal = await surveyed(variant, number);
  await server.sql('UPDATE deals SET "isDeepened" = true WHERE id = $1', [deal.id]);
  return deal;
}

/** Makes par three moves longer than the line that the solver found, so that a player can beat it with that line. */
async function padPar(id) {
  await site.get(`/v1/deals/${id}/analysis?wait=25`);
  const line = await storedSolution(server, id);
  const padded = [...line, ...line.slice(0, 3)];
  await server.sql('UPDATE deals SET solution = $2, "solutionLength" = $3 WHERE id = $1', [
    id,
    JSON.stringify(padded),
    padded.length,
  ]);
  return { line, padded };
}

describe('par', () => {
  test('falls with a shorter win, and is then the same in every review, old or new', async () => {
    const { id, moves, shorter } = await beatable('freecell', 7);
    const [slow, fast] = [
      await ann.post('/v1/games', { dealId: id }),
      await bob.post('/v1/games', { dealId: id }),
    ];
    expect(slow).toMatchObject({ par: moves.length, beatPar: false, puzzle: null });

    const won = await play(bob, fast, shorter);
    expect(won).toMatchObject({ rankedMoves: shorter.length, par: moves.length, beatPar: true });
    expect(await solutionOf(id)).toEqual({ moves: shorter, shortest: false });
    expect(await play(ann, slow, moves)).toMatchObject({ par: shorter.length, beatPar: false });
    expect(await bob.get(`/v1/games/${won.id}`)).toEqual(won);

    const first = await reviewOf(bob, won);
    const unplayed = await ann.post('/v1/games', { dealId: id, settings: { autoHome: true } });
    const reviews = [
      await reviewOf(ann, slow),
      await reviewOf(ann, unplayed),
      await bob.get(`/v1/reviews/${first.id}`),
    ];
    const { solutionLength } = await site.get(`/v1/deals/${id}/analysis`);
    expect(solutionLength).toBeLessThanOrEqual(shorter.length);
    expect(reviews.map(({ par }) => par)).toEqual(Array(3).fill(solutionLength));
    expect(await play(ann, unplayed, reviews[1].bestLine)).toMatchObject({ status: 'won' });
  });

  test.each([
    ['an analysis', 8, ({ dealId }) => ann.post(`/v1/deals/${dealId}/analysis?wait=25`)],
    ['a review', 9, (game) => reviewOf(ann, game)],
    ['a round', 10, ({ dealId }) => site.post('/v1/challenges', challengeOf({ dealId }))],
  ])('of a surveyed deal is deepened for %s, and not for a hint', async (_, number, ask) => {
    const { id, start, moves } = await surveyed('freecell', number);
    const game = await ann.post('/v1/games', { dealId: id });
    expect(game.par).toBeNull();
    expect((await finishedHint(ann, game)).movesLeft).toBe(moves.length);
    await ask(game);
    const { solutionLength } = await site.get(`/v1/deals/${id}/analysis?wait=25`);
    expect(solutionLength).toBeLessThan(moves.length);
    expect(isWinningLine(VARIANTS.freecell, start, (await solutionOf(id)).moves)).toBe(true);
    expect((await bob.post('/v1/games', { dealId: id })).par).toBe(solutionLength);
  });

  test.each(['freecell', 'klondike', 'klondike-three', 'spider-one-suit', 'pyramid', 'tripeaks', 'golf'])(
    "takes a player's line in %s, without what was undone",
    async (variant) => {
      const game = await ann.post('/v1/games', {
        variant,
        winnable: true,
        settings: { autoComplete: false },
      });
      const { line } = await padPar(game.dealId);
      await play(ann, game, line.slice(0, 9));
      await ann.post(`/v1/games/${game.id}/restart`);
      await ann.post(`/v1/games/${game.id}/redo`, { steps: 4 });
      if ((await play(ann, game, line.slice(4))).status !== 'won')
        await ann.call('PATCH', `/v1/games/${game.id}`, { settings: { autoComplete: true } });
      expect(await storedSolution(server, game.dealId)).toEqual(line);
    },
  );

  test("counts auto home's moves, and keeps the shortest of wins that come at once", async () => {
    const { id, start, moves, shorter } = await beatable('freecell', 11);
    const lines = [moves, shorter, moves].map((line) => SOLVERS.freecell.underAutoHome(start, line));
    const games = await atOnce(3, () => ann.post('/v1/games', { dealId: id, settings: { autoHome: true } }));
    const wins = await atOnce(3, (index) => play(ann, games[index], lines[index]));
    const stored = (await solutionOf(id)).moves;
    expect(wins[1].moveCount).toBeLessThan(wins[1].rankedMoves);
    expect(stored).toHaveLength(wins[1].rankedMoves);
    expect(isWinningLine(VARIANTS.freecell, start, stored)).toBe(true);
  });

  test('of a public deal stands while its challenge runs, whichever game beats it', async () => {
    const { id, moves, shorter } = await beatable('freecell', 12);
    const { id: challenge } = await site.post('/v1/challenges', challengeOf({ dealId: id }));
    const [anns, bobs] = await atOnce(2, (index) =>
      [ann, bob][index].post(`/v1/challenges/${challenge}/rounds/1/games`),
    );
    expect(await play(ann, anns, shorter)).toMatchObject({ challenge: { ranked: true }, beatPar: true });
    await play(ann, await ann.post('/v1/games', { dealId: id }), shorter);
    await reviewOf(ann, anns);
    await releaseWins();

    expect((await bob.get(`/v1/deals/${id}/solution`)).moves).toEqual(moves);
    expect((await finishedHint(bob, bobs)).movesLeft).toBe(moves.length);
    expect(await reviewOf(bob, bobs)).toMatchObject({ par: moves.length, bestLine: moves });

    clock.advance(DAY);
    await releaseWins();
    expect((await reviewOf(bob, bobs)).par).toBeLessThanOrEqual(shorter.length);
    expect(await server.sql('TABLE held_wins')).toEqual([]);
  });

  test("of a daily falls at its site's midnight", async () => {
    const { deal } = await site.call('PUT', '/v1/daily/fastness/schedule/2030-06-11', {});
    const { line, padded } = await padPar(deal.id);
    const parOf = async () =>
      (await bob.get('/v1/daily/fastness?date=2030-06-11')).deal.analysis.solutionLength;
    clock.set('2030-06-11T23:59:00Z');
    const won = await play(ann, await ann.post('/v1/daily/fastness/games'), line);
    expect(won).toMatchObject({ daily: { ranked: true }, par: padded.length, beatPar: true });
    await releaseWins();
    expect([await parOf(), (await solutionOf(deal.id)).moves]).toEqual([padded.length, padded]);

    clock.set('2030-06-12T00:00:00Z');
    await releaseWins();
    expect([await parOf(), (await solutionOf(deal.id)).moves]).toEqual([line.length, line]);
  });
});

describe('a puzzle', () => {
  const variant = 'freecell';

  test('is met by its solution, which is proved shortest', async () => {
    const deal = await ann.post('/v1/deals', { variant, puzzle: 5 });
    expect(deal).toMatchObject({ number: null, puzzle: 5, analysis: { solutionLength: 5 } });
    const solution = await solutionOf(deal.id);
    expect(solution.shortest).toBe(true);

    const game = await ann.post('/v1/games', { dealId: deal.id });
    expect(game).toMatchObject({ par: 5, puzzle: { target: 5, met: false } });
    expect(await ann.post(`/v1/games/${game.id}/moves/batch`, solution)).toMatchObject({
      beatPar: false,
      puzzle: { target: 5, met: true },
    });
  });

  test('is missed by a longer win', async () => {
    const { id, moves, shorter } = await beatable(variant, 13);
    await server.sql('UPDATE deals SET puzzle = $2 WHERE id = $1', [id, shorter.length]);
    const won = await play(ann, await ann.post('/v1/games', { dealId: id }), moves);
    expect(won).toMatchObject({ status: 'won', puzzle: { target: shorter.length, met: false } });
  });

  test('can be a game, a daily or a round, and is never handed out as anything else', async () => {
    const { createGame } = await ann.graphql(
      `mutation { createGame(input: { variant: "${variant}", winnable: true, puzzle: 4 }) { puzzle { target } } }`,
    );
    expect(createGame.puzzle.target).toBe(4);
    const { rounds } = await site.post('/v1/challenges', challengeOf({ variant, puzzle: 4 }, { variant }));
    expect(rounds.map(({ deal }) => deal.puzzle)).toEqual([4, null]);

    const { deal } = await site.call('PUT', `/v1/daily/${variant}/schedule/2030-06-11`, { puzzle: 6 });
    await server.sql('UPDATE deals SET pooled = true WHERE id = $1', [rounds[0].deal.id]);
    expect((await ann.get(`/v1/daily/${variant}`)).deal.puzzle).toBeNull();
    clock.advance(DAY);
    expect(restOutcome(await ann.send('GET', `/v1/deals/${deal.id}/solution`))).toBe('DAILY_IN_PROGRESS');
    expect(await winUnassisted(server, ann, await ann.post(`/v1/daily/${variant}/games`))).toMatchObject({
      daily: { ranked: true },
      puzzle: { target: 6, met: true },
    });
  });

  test.each([
    [{ puzzle: 3 }, 'from 4 to 15'],
    [{ puzzle: 16 }, 'from 4 to 15'],
    [{ puzzle: 8, variant: 'golf' }, 'Only the open games'],
    [{ puzzle: 8, difficulty: 'easy' }, 'with difficulty'],
    [{ puzzle: 8, dealId: 'deal_1' }, 'with dealId'],
  ])('is refused as %j', async (fields, cause) => {
    const body = { variant, ...fields };
    const { variant: ofDaily, ...board } = body;
    const problems = [
      await ann.refusal('POST', '/v1/games', 'dealId' in fields ? fields : body),
      await site.refusal('POST', '/v1/challenges', challengeOf(body)),
      await site.refusal('PUT', `/v1/daily/${ofDaily}/schedule/2030-06-11`, board),
    ];
    for (const problem of problems)
      expect(problem).toMatchObject({ code: 'INVALID_REQUEST', detail: expect.stringContaining(cause) });
  });

  test('has no number', async () => {
    const document = `mutation { createDeal(input: { variant: "${variant}", number: 1, puzzle: 8 }) { id } }`;
    expect(graphqlOutcome(await ann.sendGraphql(document))).toBe('INVALID_REQUEST');
  });
});

describe('the calendar', () => {
  const prepare = (variant, date) => site.post(`/v1/daily/${variant}/schedule/${date}`);
  const summary = ({ date, variant, scheduled }) => [date, variant, scheduled];

  test('lists every board with its par, and a prepared one is the one that is played', async () => {
    const [coming, again] = await atOnce(2, () => prepare('fastness', '2030-06-20'));
    expect(again.deal.id).toBe(coming.deal.id);
    await prepare('tripeaks', '2030-06-20');
    await prepare('fastness', '2030-06-01');
    await site.call('PUT', '/v1/daily/fastness/schedule/2030-06-21', {});

    const first = await site.get('/v1/calendar?from=2030-06-01&limit=2');
    const rest = await site.get(`/v1/calendar?from=2030-06-01&cursor=${first.nextCursor}`);
    expect([...first.items, ...rest.items].map(summary)).toEqual([
      ['2030-06-01', 'fastness', false],
      ['2030-06-20', 'fastness', false],
      ['2030-06-20', 'tripeaks', false],
      ['2030-06-21', 'fastness', true],
    ]);
    const { items } = await site.get('/v1/calendar?to=2030-06-20&variant=fastness');
    expect(items.map(({ deal }) => deal.id)).toEqual([coming.deal.id]);
    expect((await site.get('/v1/daily/fastness/schedule')).items.map(summary)).toEqual([
      ['2030-06-21', 'fastness', true],
    ]);
    expect(restOutcome(await site.send('GET', '/v1/calendar?to=2030-06-09'))).toBe('INVALID_REQUEST');
    expect(restOutcome(await ann.send('GET', `/v1/deals/${coming.deal.id}`))).toBe('NOT_FOUND');

    const { solutionLength } = await site.get(`/v1/deals/${coming.deal.id}/analysis?wait=25`);
    clock.set('2030-06-20T12:00:00Z');
    expect(await ann.post('/v1/daily/fastness/games')).toMatchObject({
      dealId: coming.deal.id,
      par: solutionLength,
    });
  });

  test("has tomorrow's board deepened before anybody asks for it", async () => {
    await ann.get('/v1/daily/fastness');
    const { id } = await site.get('/v1/site');
    const deepened = () =>
      server.sql(
        'SELECT date FROM contests c JOIN deals d ON d.id = "dealId" WHERE c."siteId" = $1 AND "isDeepened" ORDER BY 1',
        [id],
      );
    await eventually(async () => (await deepened()).length === 2);
    expect(await deepened()).toEqual([{ date: '2030-06-10' }, { date: '2030-06-11' }]);
  });
});

test("a site's review of a running game leaves no mark on it, and is not the player's to read", async () => {
  const { id } = await site.post('/v1/challenges', { ...challengeOf({ variant: 'fastness' }), hints: false });
  const game = await ann.post(`/v1/challenges/${id}/rounds/1/games`);
  const review = await reviewOf(site, game);
  expect(review).toMatchObject({ status: 'done', bestLine: await storedSolution(server, game.dealId) });
  expect(await ann.get(`/v1/games/${game.id}`)).toEqual(game);
  expect(restOutcome(await ann.send('GET', `/v1/reviews/${review.id}`))).toBe('NOT_FOUND');
  expect((await ann.get(`/v1/players/${ann.player.id}/export`)).reviews).toEqual([]);

  clock.advance(DAY);
  expect((await reviewOf(ann, game)).id).not.toBe(review.id);
  expect((await ann.get(`/v1/games/${game.id}`)).hintCount).toBe(1);
});
