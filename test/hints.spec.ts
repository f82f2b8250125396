import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import {
  apply,
  autoHomeMoves,
  legalMoves,
  numberedDeal,
  positionKey,
  VARIANTS,
} from '../src/core/families/open/engine.js';
import { lineUnderAutoHome, solve } from '../src/core/families/open/solver/index.js';
import { VARIANT_IDS } from '../src/core/families/variants.js';
import { REASON_CODES } from '../src/core/messages/index.js';
import { gameTopic } from '../src/modules/games/game-store.js';
import { Notifications } from '../src/platform/notifications.js';
import { endgame, STUCK } from './support/boards.js';
import { finishedHint, winByHints } from './support/play.js';
import { useServer } from './support/server.js';

const variant = 'streets-and-alleys';
const server = useServer();
let player;

beforeAll(async () => {
  player = await server.nobody.guest();
});

const start = (body) => player.post('/v1/games', { variant, ...body });
const ask = (game) => player.send('POST', `/v1/games/${game.id}/hints`);
const play = (game, moves) => player.post(`/v1/games/${game.id}/moves/batch`, { moves });
const read = (game) => player.get(`/v1/games/${game.id}`);

describe('a winnable deal is won by following hints', () => {
  // every-variant.slow.ts has them all, with auto home too.
  test.each(VARIANT_IDS.slice(0, 8))('in %s', async (id) => {
    const won = await winByHints(player, await start({ variant: id, winnable: true }));
    expect(won).toMatchObject({ hintCount: won.moveCount, rankedMoves: won.moveCount });
  });

  test('over GraphQL', async () => {
    const id = 'citadel';
    const create =
      'mutation ($id: String!) { game: createGame(input: { variant: $id, winnable: true }) { id status } }';
    let { game } = await player.graphql(create, { id });
    for (let movesLeft = Infinity; game.status !== 'WON';) {
      const request =
        'mutation ($id: ID!) { hint: requestHint(gameId: $id, wait: 25) { movesLeft move { card to } } }';
      const { hint } = await player.graphql(request, { id: game.id });
      expect(hint.movesLeft).toBeLessThan(movesLeft);
      movesLeft = hint.movesLeft;
      const move =
        'mutation ($id: ID!, $move: MoveInput!) { game: playMove(gameId: $id, input: $move) { id status } }';
      ({ game } = await player.graphql(move, { id: game.id, move: hint.move }));
    }
  });
});

test('the first hint is a job, the next is instant, and neither changes the version', async () => {
  const game = await start({ number: 4 });
  const accepted = await ask(game);
  expect(accepted).toMatchObject({
    status: 202,
    headers: { location: `/v1/hints/${accepted.body.id}`, 'retry-after': '1' },
    body: { gameId: game.id, gameVersion: 0, status: 'queued', verdict: null, move: null },
  });
  const hint = await player.get(`${accepted.headers.location}?wait=25`);
  expect(hint).toMatchObject({
    status: 'done',
    verdict: 'winnable',
    explanation: expect.stringMatching(/^[A-Z][^.]+\.$/),
  });
  expect(await read(game)).toMatchObject({ version: 0, hintCount: 1 });

  await play(game, [hint.move]);
  expect(await ask(game)).toMatchObject({ status: 200, body: { movesLeft: hint.movesLeft - 1 } });
});

test('a hint is worded in the language of whoever reads it, and gives its reason as data', async () => {
  const game = await start({ number: 4 });
  const english = await finishedHint(player, game);
  expect(REASON_CODES).toContain(english.reason.code);
  const inFrench = [
    await player.get(`/v1/hints/${english.id}?lang=fr`),
    await player.post(`/v1/games/${game.id}/hints?lang=fr`),
  ];
  for (const french of inFrench) expect(french).toEqual({ ...english, explanation: inFrench[0].explanation });
  expect(inFrench[0].explanation).toMatch(/ de (trèfle|carreau|cœur|pique)/);

  const lost = await finishedHint(player, await start({ board: STUCK }));
  expect(lost.reason).toEqual({ code: 'lost', card: null });
});

test('a position that another game had solved needs no job', async () => {
  const body = { variant: 'stronghold', number: 21 };
  const { move } = await finishedHint(player, await start(body));
  expect(await ask(await start(body))).toMatchObject({ status: 200, body: { move } });
});

test('a line is recognised when its moves were played in another order', async () => {
  const game = await start({ variant: 'fastness', winnable: true });
  const { moves } = await player.get(`/v1/deals/${game.dealId}/solution`);
  const touches = ({ from, to }) => [from, to];
  const ply = moves.findIndex(
    (move, n) =>
      !touches(move).some((pile) => touches(moves[n + 1]).includes(pile)) &&
      move.count === 1 &&
      moves[n + 1].count === 1,
  );
  await play(game, [...moves.slice(0, ply), moves[ply + 1], moves[ply]]);
  expect(await ask(game)).toMatchObject({
    status: 200,
    body: { move: moves[ply + 2], movesLeft: moves.length - ply - 2 },
  });
});

test('a position counts once, however often it is asked about, and a restart keeps the count', async () => {
  const game = await start({ variant: 'siegecraft', number: 8 });
  const [first, second] = await Promise.all([finishedHint(player, game), finishedHint(player, game)]);
  expect(second.id).toBe(first.id);
  await finishedHint(player, await play(game, [first.move]));
  await player.post(`/v1/games/${game.id}/restart`);
  expect(await finishedHint(player, game)).toMatchObject({ gameVersion: 2, move: first.move });
  expect((await read(game)).hintCount).toBe(2);
});

test('a hint is about the version that was asked about, though the player has moved on', async () => {
  const game = await start({ variant: 'stronghold', number: 33 });
  const { body } = await ask(game);
  await play(game, [game.legalMoves.at(-1)]);
  const hint = await player.get(`/v1/hints/${body.id}?wait=25`);
  expect(hint.gameVersion).toBe(0);
  expect(game.legalMoves).toContainEqual(expect.objectContaining(hint.move));
});

test('with auto complete off, the line runs to the last card', async () => {
  const game = await start({ board: endgame(['JS KS QS', 'QH KH']), settings: { autoComplete: false } });
  const { movesLeft } = await finishedHint(player, game);
  expect(movesLeft).toBeGreaterThan(5);
  expect(await winByHints(player, game)).toMatchObject({
    moveCount: movesLeft,
    lastMoves: [{ automatic: false }],
  });
});

test('a deal that was lost from the start has no way back, and a stuck game can be hinted', async () => {
  const lost = { verdict: 'unwinnable', move: null, movesLeft: null, undoSteps: null };
  const game = await start({ number: 2 });
  expect(await finishedHint(player, await play(game, [game.legalMoves[0]]))).toMatchObject(lost);
  expect(await finishedHint(player, await start({ board: STUCK }))).toMatchObject(lost);
});

describe('after a losing move', () => {
  const rules = VARIANTS[variant];
  const isLost = (board) => solve(rules, board, { quick: true }).verdict === 'unwinnable';

  /** Plays the last legal move that leads somewhere new, until two moves after the game was thrown away. */
  function blunder(board) {
    const seen = new Set([positionKey(board)]);
    const moves = [];
    for (let movesSinceLoss = 0; movesSinceLoss < 2; movesSinceLoss += Number(isLost(board))) {
      const move = legalMoves(rules, board).findLast((each) => !seen.has(positionKey(apply(board, each))));
      if (!move) return { moves, undoSteps: movesSinceLoss };
      moves.push(move);
      board = apply(board, move);
      seen.add(positionKey(board));
    }
    return { moves, undoSteps: 2 };
  }

  /** The start of a winning line under auto home, and then a move that loses and sends a card home. */
  function trapWithAutomaticMoves() {
    const automatic = (board, move) => autoHomeMoves(rules, apply(board, move), move);
    const step = (board, move) => [move, ...automatic(board, move)].reduce(apply, board);
    for (let number = 10; ; number++) {
      let board = numberedDeal(rules, number);
      const { moves } = solve(rules, board, { quick: true, positions: 20_000 });
      const line = moves ? lineUnderAutoHome(rules, board, moves) : [];
      for (const [turn, next] of line.entries()) {
        const isTrap = (move) => automatic(board, move).length > 0 && isLost(step(board, move));
        const trap = legalMoves(rules, board).find(isTrap);
        if (trap) return { number, moves: [...line.slice(0, turn), trap] };
        board = step(board, next);
      }
    }
  }

  test.each([
    ['with no line known', 7, false],
    ['with a line known', 4, true],
  ])('undoSteps leads back to the latest position that wins, %s', async (_, number, isHintedFirst) => {
    const game = await start({ number });
    if (isHintedFirst) await finishedHint(player, game);
    const { moves, undoSteps } = blunder(game.board);
    expect(isLost(game.board)).toBe(false);
    expect(await finishedHint(player, await play(game, moves))).toMatchObject({
      verdict: 'unwinnable',
      move: null,
      undoSteps,
    });

    const rescued = await player.post(`/v1/games/${game.id}/undo`, { steps: undoSteps });
    expect((await ask(rescued)).status).toBe(200);
    await winByHints(player, rescued);
  });

  test("with auto home on, undoSteps counts the player's moves and not the automatic ones", async () => {
    const trap = trapWithAutomaticMoves();
    const game = await start({ number: trap.number, settings: { autoHome: true } });
    const lost = await play(game, trap.moves);
    expect(lost.lastMoves.at(-1).automatic).toBe(true);
    expect(await finishedHint(player, lost)).toMatchObject({ undoSteps: 1, reason: { code: 'go_back' } });

    const rescued = await player.post(`/v1/games/${game.id}/undo`);
    expect(await ask(rescued)).toMatchObject({ status: 200, body: { verdict: 'winnable' } });
  });
});

test("an answer wakes the game's subscribers, since it changes hintCount", async () => {
  const game = await start({ number: 4 });
  const updates = player.subscribe(`subscription { gameUpdated(id: "${game.id}") { version hintCount } }`);
  expect(await updates.next()).toEqual({ data: { gameUpdated: { version: 0, hintCount: 0 } } });
  const woken = new Promise<void>((resolve) =>
    server.app.get(Notifications).subscribe(gameTopic(game.id), resolve),
  );
  await finishedHint(player, game);
  await woken;
  expect(await updates.next()).toEqual({ data: { gameUpdated: { version: 0, hintCount: 1 } } });
  await updates.close();
});

test('a wait past the limit is refused', async () => {
  const game = await start({ number: 4 });
  expect(await player.refusal('POST', `/v1/games/${game.id}/hints?wait=26`)).toMatchObject({
    errors: [{ field: 'wait' }],
  });
});

const hasCurlAndJq = spawnSync('bash', ['-c', 'command -v curl && command -v jq']).status === 0;

(hasCurlAndJq ? describe : describe.skip)("the README's commands", () => {
  it('play a move and get a hint', async () => {
    const [, commands] = /```bash\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'));
    const script = commands.replace('http://127.0.0.1:3000', server.url);
    const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', script]);
    expect(stdout).toMatch(/"to": "foundation".*"verdict": "winnable".*"explanation": "/s);
  });
});
