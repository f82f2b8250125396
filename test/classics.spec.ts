import { DataSource } from 'typeorm';
import { DECK } from '../src/core/cards/cards.js';
import { isWinningLine, numberedDeal } from '../src/core/families/play.js';
import { VARIANT_IDS, VARIANTS } from '../src/core/families/variants.js';
import { seededRandom } from '../src/core/search/random.js';
import { DealEntity } from '../src/modules/deals/deal.entity.js';
import { secretShuffle } from '../src/modules/deals/deal-rows.js';
import { finishedHint } from './support/play.js';
import { useServer } from './support/server.js';

const CLASSICS = VARIANT_IDS.filter((id) => VARIANTS[id].hidesCards);
const server = useServer();
let player;

beforeAll(async () => {
  player = await server.nobody.guest();
});

const start = (body) => player.post('/v1/games', body);
const act = (game, action, body = {}) => player.post(`/v1/games/${game.id}/${action}`, body);

describe('two secret deals that differ only in unseen cards', () => {
  const MOVE = 'card from to count';
  const BOARD =
    'board { columns cells faceDown stock stockTop waste redealsLeft foundations { clubs diamonds hearts spades } }';
  const PLAYED = `${MOVE} automatic revealed { card pile }`;
  const GAME = `status score rankedMoves ${BOARD} legalMoves { ${MOVE} click } lastMoves { ${PLAYED} }`;
  const PLAY = `mutation ($id: ID!, $move: MoveInput!) { playMove(gameId: $id, input: $move) { ${GAME} } }`;
  const READ = `query ($id: ID!) { game(id: $id) {
    ${GAME} moves { nodes { ${PLAYED} } } deal { number text ${BOARD} solution { moves { card } } }
  } }`;
  const IDS_AND_TIMES = /deal_[\da-f]{32}|[\da-f]{8}-[\da-f-]{27}|\d{4}-\d\d-\d\dT[\d:.]+Z|Guest[^"]*/g;

  /** Legal moves, tries at any card, undos and redos, which depend only on the seed and on the answers. */
  async function playSecretDeal(variant, state, seed) {
    const guest = await server.nobody.guest();
    const deal = { ...secretShuffle(variant), state, siteId: 'default' };
    await server.app.get(DataSource).manager.insert(DealEntity, deal);
    let game = await guest.post('/v1/games', { dealId: deal.id });
    const [answers, boards] = [[JSON.stringify(game)], [game.board]];
    const path = `/v1/games/${game.id}`;
    const send = async (method, url, body?) => {
      const response = await guest.send(method, url, body);
      answers.push(`${response.status} ${response.text ?? response.body}`);
      return response.body;
    };

    const random = seededRandom(seed);
    const pick = (values) => values[Math.floor(random() * values.length)];
    for (let turn = 0; turn < 24; turn++) {
      const action = pick(['legal', 'legal', 'legal', 'legal', 'any', 'any', 'undo', 'redo']);
      const any = { card: pick(DECK), to: pick([undefined, ...VARIANTS[variant].piles.map(({ id }) => id)]) };
      const move = (action === 'legal' && pick(game.legalMoves)) || any;
      if (action === 'undo' || action === 'redo') await send('POST', `${path}/${action}`, {});
      else if (turn % 2) await send('POST', `${path}/moves`, move);
      else await send('POST', '/graphql', { query: PLAY, variables: { id: game.id, move } });
      game = await send('GET', path);
      boards.push(game.board);
    }
    const ofDeal = ['', '/board.txt', '/board.svg', '/solution'].map((part) => `/v1/deals/${deal.id}${part}`);
    for (const url of [`${path}/moves`, '/v1/games', '/v1/players/me/export', ...ofDeal])
      await send('GET', url);
    const read = await send('POST', '/graphql', { query: READ, variables: { id: game.id } });
    expect(read.data.game.moves.nodes.length).toBeGreaterThan(0);
    return { answers: answers.map((answer) => answer.replace(IDS_AND_TIMES, '')), boards };
  }

  /** Each card that none of `boards` has shown takes the place of the next such card. */
  function twinOf(rules, state, boards) {
    const { faceDown, stock } = structuredClone(rules.hiddenCards(state));
    const least = (count) => Math.min(...boards.map(count));
    const unseenInStock = least((board) => board.stock - Number(board.stockTop !== null));
    const places = [
      ...faceDown.flatMap((cards, index) =>
        [...cards.keys()]
          .slice(
            0,
            least((board) => board.faceDown[index]),
          )
          .map((at) => [cards, at]),
      ),
      ...[...stock.keys()].slice(stock.length - unseenInStock).map((at) => [stock, at]),
    ];
    const unseen = places.map(([cards, at]) => cards[at]);
    places.forEach(([cards, at], index) => (cards[at] = unseen[(index + 1) % unseen.length]));
    return rules.assume(rules.view(state), { faceDown, stock });
  }

  test.each(CLASSICS)('give the same answers in %s', async (variant) => {
    const rules = VARIANTS[variant];
    const seed = Number(process.env.SEED ?? 1) + CLASSICS.indexOf(variant);
    const state = numberedDeal(rules, seed);
    const first = await playSecretDeal(variant, state, seed);
    const twin = twinOf(rules, state, first.boards);
    expect(twin).not.toEqual(state);
    expect((await playSecretDeal(variant, twin, seed)).answers).toEqual(first.answers);
  });
});

test("Spider's deal shows ten cards, and the history pages by moves, not by cards", async () => {
  const game = await start({ variant: 'spider', number: 1 });
  const { stock } = VARIANTS.spider.hiddenCards(numberedDeal(VARIANTS.spider, 1));
  const dealt = await act(game, 'moves/batch', { moves: [{ card: 'stock' }, { card: 'stock' }] });
  expect(dealt.lastMoves.flatMap(({ revealed }) => revealed)).toEqual(
    stock.slice(0, 20).map((card, index) => ({ card, pile: `column-${(index % 10) + 1}` })),
  );
  const first = await player.get(`/v1/games/${game.id}/moves?limit=1`);
  const second = await player.get(`/v1/games/${game.id}/moves?limit=1&cursor=${first.nextCursor}`);
  expect([...first.items, ...second.items, second.nextCursor]).toEqual([...dealt.lastMoves, null]);
  expect(await act(game, 'undo')).toMatchObject({ score: 498, board: { stock: 40 } });
  expect((await act(game, 'moves', dealt.lastMoves[1])).board).toEqual(dealt.board);
});

test('a review shows the whole deal, and its line ranks without forced moves but with undone ones', async () => {
  const rules = VARIANTS.pyramid;
  const game = await start({ variant: 'pyramid', winnable: true });
  await act(game, 'moves', { card: 'stock' });
  await act(game, 'undo');
  const { hiddenCards, bestLine, par } = await act(game, 'reviews?wait=25');
  expect(isWinningLine(rules, rules.assume(game.board, hiddenCards), bestLine)).toBe(true);
  const won = await act(game, 'moves/batch', { moves: bestLine });
  expect(won).toMatchObject({
    status: 'won',
    moveCount: par,
    rankedMoves: par + 1,
    hintCount: 1,
    score: null,
  });
  expect(won.lastMoves.length).toBeGreaterThan(par);
});

test('a hint in a lost game does not go round the stock, and its way back leads to a win', async () => {
  let game = await start({ variant: 'pyramid', winnable: true });
  const draws = Array(3 * 24 + 2).fill({ card: 'stock' });
  game = await act(game, 'moves/batch', { moves: draws });
  expect(await player.refusal('POST', `/v1/games/${game.id}/moves`, draws[0])).toMatchObject({
    reason: 'NO_REDEAL',
  });
  const hint = await finishedHint(player, game);
  expect(hint).toMatchObject({ verdict: 'unwinnable', move: null, reason: { code: 'go_back' } });
  game = await act(game, 'undo', { steps: hint.undoSteps });
  expect(await finishedHint(player, game)).toMatchObject({ verdict: 'winnable' });
});

test('a board that only counts its hidden cards is refused, and with them added is the same deal', async () => {
  for (const variant of ['pyramid', 'spider']) {
    const { board, dealId } = await start({ variant, number: 2 });
    expect(await player.refusal('POST', '/v1/games', { variant, board })).toMatchObject({
      code: 'INVALID_BOARD',
    });
    const { faceDown, stock } = VARIANTS[variant].hiddenCards(numberedDeal(VARIANTS[variant], 2));
    const whole = { ...board, faceDownCards: faceDown, stockCards: stock };
    expect(await start({ variant, board: whole })).toMatchObject({ dealId });
  }
});
