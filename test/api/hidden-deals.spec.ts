// What the deal routes tell of a variant whose cards are hidden.
import { numberedDeal } from '../../src/core/families/play.js';
import { VARIANT_IDS, VARIANTS } from '../../src/core/families/variants.js';
import { newDeal } from '../../src/modules/deals/deal-rows.js';
import { restOutcome } from '../support/outcomes.js';
import { TestClock, useServer } from '../support/server.js';

const [NOW, MIDNIGHT] = ['2030-06-10T12:00:00Z', '2030-06-11T00:00:00Z'];
const clock = new TestClock(NOW);
const server = useServer({ clock });
let site, player;

beforeAll(async () => {
  site = await server.createSite();
  player = await site.server.user();
});
beforeEach(() => clock.set(NOW));

/** The text and the solution as both transports give them, which must agree. A refusal is its code. */
async function seenBy(client, id) {
  const { deal } = await client.graphql(
    `{ deal(id: "${id}") { text solution { moves { card from to count } shortest } } }`,
  );
  expect((await client.send('GET', `/v1/deals/${id}/board.txt`)).text).toBe(deal.text);
  const response = await client.send('GET', `/v1/deals/${id}/solution`);
  expect(deal.solution).toEqual(response.ok ? response.body : null);
  return { text: deal.text, solution: response.ok ? response.body.moves : response.body.code };
}

const WITHHELD = { text: expect.stringContaining('??'), solution: 'CARDS_HIDDEN' };

describe.each(VARIANT_IDS.filter((id) => VARIANTS[id].hidesCards))('%s', (variant) => {
  const rules = VARIANTS[variant];

  test('a random deal is a secret shuffle, which only its site can read in full', async () => {
    const { id, number, board } = await player.post('/v1/deals', { variant });
    expect(number).toBeNull();
    for (const client of [player, site.browser, player.with(site.server.headers)])
      expect(await seenBy(client, id)).toEqual({
        text: rules.writeText(rules.assume(board)),
        solution: 'CARDS_HIDDEN',
      });
    expect((await server.nobody.refusal('GET', `/v1/deals/${id}`)).code).toBe('NOT_FOUND');

    const { text } = await seenBy(site.server, id);
    const copy = await player.post('/v1/deals', { variant, text });
    expect(copy.board).toEqual(board);
    expect(copy.id).not.toBe(id);
    expect(await seenBy(player, copy.id)).toEqual({ text, solution: 'NO_SOLUTION' });
  });

  test('a numbered deal is public', async () => {
    const state = numberedDeal(rules, 5);
    const deal = await player.post('/v1/deals', { variant, number: 5 });
    expect(deal).toMatchObject({ id: newDeal(variant, state).id, number: 5, board: rules.view(state) });
    expect((await seenBy(server.nobody, deal.id)).text).toBe(rules.writeText(state));
  });
});

const variant = 'pyramid';

test('a winnable deal is secret too, whoever has it analysed or wins it, and is in no list', async () => {
  const game = await player.post('/v1/games', { variant, winnable: true });
  expect(game.dealNumber).toBeNull();
  const analysis = await player.post(`/v1/deals/${game.dealId}/analysis?wait=25`);
  expect(analysis).toMatchObject({ status: 'done', verdict: 'winnable' });
  const { solution: moves } = await seenBy(site.server, game.dealId);
  expect((await player.post(`/v1/games/${game.id}/moves/batch`, { moves })).status).toBe('won');
  expect(await seenBy(player, game.dealId)).toEqual(WITHHELD);
  expect((await site.server.get('/v1/deals?verdict=winnable')).items).toEqual([]);
  expect(restOutcome(await player.send('POST', `/v1/games/${game.id}/reviews`))).toBe('ok');
});

test.each([
  ['daily', () => player.post(`/v1/daily/${variant}/games`)],
  [
    'round',
    async () => {
      const { id } = await site.server.post('/v1/challenges', {
        name: 'Cup',
        endsAt: MIDNIGHT,
        rounds: [{ variant }],
      });
      return player.post(`/v1/challenges/${id}/rounds/1/games`);
    },
  ],
])("a %s's cards are hidden until it ends, and a refused import confirms no guess", async (_, start) => {
  const { dealId } = await start();
  expect(await seenBy(player, dealId)).toEqual(WITHHELD);
  const truth = await seenBy(site.server, dealId);
  expect(truth).toEqual({ text: expect.not.stringContaining('??'), solution: expect.any(Array) });

  const wrong = truth.text.replace(/(Stock:.*) (\w\w) (\w\w)$/m, '$1 $3 $2');
  expect(wrong).not.toBe(truth.text);
  const answer = async (text) => {
    const imported = await player.send('POST', '/v1/deals', { variant, text });
    const { id, ...body } = imported.body;
    return [
      body,
      id && (await seenBy(player, id)),
      await player.refusal('POST', '/v1/games', { variant, text }),
    ];
  };
  expect(await answer(wrong)).toEqual(await answer(truth.text));

  clock.set(MIDNIGHT);
  expect(await seenBy(site.browser, dealId)).toEqual(truth);
});
