import { formatBoard, isWon, numberedDeal, replay, VARIANTS } from '../src/core/families/open/engine.js';
import { GAME_LIMITS } from '../src/modules/games/limits.js';
import { endgame, ONE_FROM_WON, shuttle, STUCK } from './support/boards.js';
import { TestClock, useServer } from './support/server.js';

const variant = 'streets-and-alleys';
const clock = new TestClock('2027-03-01T12:00:00Z');
const server = useServer({ clock, worker: false });
let player;

beforeAll(async () => {
  player = await server.nobody.guest();
});

/** A new game, with shorthands for its routes. Deal 4 opens with 7D, AD, 8S and 6H free to move. */
async function start(body: object = { number: 4 }) {
  const game = await player.post('/v1/games', { variant, ...body });
  const path = `/v1/games/${game.id}`;
  return {
    game,
    path,
    read: (suffix = '') => player.get(path + suffix),
    post: (suffix, input?) => player.post(path + suffix, input),
    refusal: (suffix, input?) => player.refusal('POST', path + suffix, input),
    set: (settings) => player.call('PATCH', path, { settings }),
  };
}

const OPENING = [{ card: 'AD' }, { card: '2D' }, { card: '8S', to: 'column-7' }];

describe('a new game', () => {
  test('holds all that a client needs to draw and play it', async () => {
    const { game, read } = await start();
    expect(game).toMatchObject({
      variant,
      dealNumber: 4,
      playerId: player.player.id,
      status: 'playing',
      board: numberedDeal(VARIANTS[variant], 4),
      daily: null,
      lastMoves: [],
      moveCount: 0,
      canUndo: false,
      canRedo: false,
      settings: { autoplay: true, autoComplete: true },
      startedAt: '2027-03-01T12:00:00.000Z',
      finishedAt: null,
    });
    expect(game.legalMoves).toContainEqual({
      card: 'AD',
      from: 'column-4',
      to: 'foundation',
      count: 1,
      click: true,
    });
    expect(await read()).toEqual(game);
  });

  test('comes from a deal id or from board text', async () => {
    const { game } = await start();
    expect(await player.post('/v1/games', { dealId: game.dealId })).toMatchObject({ board: game.board });
    const asText = player.with({ 'content-type': 'text/plain' });
    expect(await asText.post(`/v1/games?variant=${variant}`, formatBoard(game.board))).toMatchObject({
      dealId: game.dealId,
    });
  });

  test.each([
    [{}, 'variant'],
    [{ variant: 'canfield' }, 'variant'],
    [{ variant, colour: 'red' }, 'colour'],
    [{ dealId: 'x', number: 3 }, 'number'],
    [{ variant, settings: { autoplay: 'no' } }, 'settings.autoplay'],
  ])('is refused for %j, naming the field', async (body, field) => {
    expect(await player.refusal('POST', '/v1/games', body)).toMatchObject({
      code: 'INVALID_REQUEST',
      errors: [{ field }],
    });
  });
});

describe('a move', () => {
  test('may be typed loosely, clicked, or sent back as the API gave it', async () => {
    const { post } = await start();
    const clicked = await post('/moves', { card: 'a♦' });
    expect(clicked).toMatchObject({ version: 1, moveCount: 1, board: { foundations: { diamonds: 1 } } });
    expect(clicked.lastMoves).toEqual([
      { card: 'AD', from: 'column-4', to: 'foundation', count: 1, automatic: false, revealed: [] },
    ]);
    const { click: _, ...move } = clicked.legalMoves[0];
    expect((await post('/moves', clicked.legalMoves[0])).lastMoves).toEqual([
      { ...move, automatic: false, revealed: [] },
    ]);
  });

  test('counts a run as one', async () => {
    const { post } = await start({ board: endgame(['TS QS JS', 'KS']) });
    const game = await post('/moves', { card: 'QS', to: 'column-2' });
    expect(game.moveCount).toBe(1);
    expect(game.lastMoves[0]).toMatchObject({ card: 'QS', count: 2 });
  });

  test.each([
    [{ card: 'KS' }, 'CARD_BLOCKED', 'King of spades'],
    [{ card: '9C', to: 'column-2' }, 'DOES_NOT_FIT', 'column-2'],
    [{ card: '9C', to: 'column-0' }, 'NO_SUCH_PILE', 'column-0'],
    [{ card: '9C' }, 'NO_DESTINATION', '9 of clubs'],
  ])('%j is refused with its reason, and changes nothing', async (move, reason, words) => {
    const { game, read, refusal } = await start();
    const problem = await refusal('/moves', move);
    expect(problem).toMatchObject({
      status: 422,
      code: 'ILLEGAL_MOVE',
      reason,
      detail: expect.stringContaining(words),
    });
    expect(await read()).toEqual(game);
  });

  test('is refused on a stale version', async () => {
    const { post, refusal } = await start();
    await post('/moves', { card: 'AD', expectedVersion: 0 });
    const problem = await refusal('/moves', { card: '2D', expectedVersion: 0 });
    expect(problem).toMatchObject({ status: 409, code: 'VERSION_CONFLICT', currentVersion: 1 });
  });

  test('is played once when 20 arrive together with one version', async () => {
    const { path, read } = await start();
    const body = { card: '8S', expectedVersion: 0 };
    const responses = await Promise.all(
      Array.from({ length: 20 }, () => player.send('POST', `${path}/moves`, body)),
    );
    expect(responses.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(responses.filter(({ body }) => body.code === 'VERSION_CONFLICT')).toHaveLength(19);
    expect(await read()).toMatchObject({ version: 1, moveCount: 1 });
    expect((await read('/moves')).items).toHaveLength(1);
  });

  test('is never lost when 20 arrive together with no version', async () => {
    const { game, post, read } = await start();
    const played = await Promise.all(Array.from({ length: 20 }, () => post('/moves', { card: '8S' })));
    expect(new Set(played.map(({ version }) => version)).size).toBe(20);
    const { items } = await read('/moves');
    expect(items).toHaveLength(20);
    expect(replay(VARIANTS[variant], game.board, items)).toMatchObject({
      value: { board: { columns: (await read()).board.columns } },
    });
  });

  test('that takes a card back leaves it there', async () => {
    const { post } = await start({ variant: 'penelopes-web', board: endgame(['QS KS']) });
    const game = await post('/moves', { card: 'KH', to: 'column-2' });
    expect(game.lastMoves).toEqual([
      { card: 'KH', from: 'foundation', to: 'column-2', count: 1, automatic: false, revealed: [] },
    ]);
    expect((await post('/moves', { card: 'KD', to: 'column-3' })).board.columns[1]).toEqual(['KH']);
  });
});

describe('a batch', () => {
  test('is one change', async () => {
    const { post } = await start();
    const game = await post('/moves/batch', { moves: OPENING });
    expect(game).toMatchObject({ version: 1, moveCount: 3 });
    expect(game.lastMoves.map(({ card }) => card)).toEqual(['AD', '2D', '8S']);
  });

  test('plays nothing if one move is refused, and says which', async () => {
    const { game, read, refusal } = await start();
    const problem = await refusal('/moves/batch', { moves: [...OPENING, { card: 'KS' }] });
    expect(problem).toMatchObject({ code: 'ILLEGAL_MOVE', reason: 'CARD_BLOCKED', index: 3 });
    expect(await read()).toEqual(game);
  });

  test('is limited in length, and so is a game', async () => {
    const { post, refusal } = await start();
    expect(await refusal('/moves/batch', { moves: shuttle(GAME_LIMITS.batchMoves + 1) })).toMatchObject({
      status: 400,
    });
    for (let played = 0; played < GAME_LIMITS.movesPerGame; played += GAME_LIMITS.batchMoves) {
      await post('/moves/batch', { moves: shuttle(GAME_LIMITS.batchMoves) });
    }
    expect(await refusal('/moves', { card: '8S' })).toMatchObject({ status: 422, code: 'LIMIT_REACHED' });
    await post('/undo');
    expect(await post('/moves', { card: 'AD' })).toMatchObject({ moveCount: GAME_LIMITS.movesPerGame });
  });
});

describe('undo, redo and restart', () => {
  test('walk the line both ways, clamping excess steps', async () => {
    const { game, post, refusal } = await start();
    expect(await refusal('/undo')).toMatchObject({ status: 409, code: 'NOTHING_TO_UNDO' });
    const played = await post('/moves/batch', { moves: OPENING });
    expect(await refusal('/redo')).toMatchObject({ status: 409, code: 'NOTHING_TO_REDO' });

    const undone = await post('/undo', { steps: 2 });
    expect(undone).toMatchObject({ version: 2, moveCount: 1, undoCount: 2, canUndo: true, canRedo: true });
    expect(undone.lastMoves).toMatchObject([
      { card: '8S', from: 'column-7', to: 'column-5' },
      { card: '2D', from: 'foundation', to: 'column-4' },
    ]);
    expect(await post('/undo', { steps: 2 ** 40 })).toMatchObject({
      board: game.board,
      moveCount: 0,
      undoCount: 3,
    });
    expect(await post('/redo')).toMatchObject({ moveCount: 1, canRedo: true, lastMoves: [{ card: 'AD' }] });
    expect(await post('/redo', { steps: 2 ** 40 })).toMatchObject({
      board: played.board,
      moveCount: 3,
      canRedo: false,
    });
  });

  test('a new move drops what could be redone', async () => {
    const { post, read } = await start();
    await post('/moves/batch', { moves: OPENING });
    await post('/undo', { steps: 2 });
    expect((await read('/moves')).items).toMatchObject([{ card: 'AD' }]);
    expect(await post('/moves', { card: '7D' })).toMatchObject({ moveCount: 2, canRedo: false });
    expect((await read('/moves')).items).toMatchObject([{ card: 'AD' }, { card: '7D' }]);
  });

  test('a restart keeps the deal and the clock, even for a random deal', async () => {
    let started = await start({});
    while (started.game.status === 'stuck') started = await start({});
    const { game, post } = started;
    expect(await post('/restart')).toEqual(game);
    await post('/moves', game.legalMoves[0]);
    clock.advance(5000);
    const { board, dealId, dealNumber, startedAt } = game;
    expect(await post('/restart')).toMatchObject({
      board,
      dealId,
      dealNumber,
      startedAt,
      moveCount: 0,
      version: 2,
    });
  });
});

describe('the end of a game', () => {
  test('comes by auto complete, as part of the move, and is final', async () => {
    const { path, post, read, refusal } = await start({ board: ONE_FROM_WON });
    const won = await post('/moves', { card: 'KS' });
    expect(won).toMatchObject({
      status: 'won',
      moveCount: 1,
      legalMoves: [],
      canUndo: false,
      canRedo: false,
    });
    expect(won.finishedAt).toBe(clock.now().toISOString());
    expect(won.lastMoves.map(({ card, automatic }) => `${card} ${automatic}`)).toEqual([
      'KS false',
      'QS true',
      'KS true',
    ]);

    const { items } = await read('/moves');
    expect(items).toEqual(won.lastMoves);
    expect(isWon((replay(VARIANTS[variant], ONE_FROM_WON, items) as any).value.board)).toBe(true);
    for (const route of ['/undo', '/redo', '/restart', '/hints'])
      expect((await refusal(route)).code).toBe('GAME_OVER');
    expect((await refusal('/moves', { card: 'KS' })).code).toBe('GAME_OVER');
    expect((await player.refusal('PATCH', path, { settings: {} })).code).toBe('GAME_OVER');
  });

  test('comes at creation on a sorted board, equal ranks touching', async () => {
    const { game, read } = await start({ board: endgame(['KS KH QS QH']) });
    expect(game).toMatchObject({ status: 'won', moveCount: 0 });
    expect((await read('/moves')).items).toHaveLength(4);
  });

  test('waits with auto complete off, and comes when it is switched on', async () => {
    const { post, set } = await start({ board: ONE_FROM_WON, settings: { autoComplete: false } });
    expect(await post('/moves', { card: 'KS' })).toMatchObject({ status: 'playing' });
    expect(await set({ autoComplete: true })).toMatchObject({
      status: 'won',
      moveCount: 1,
      settings: { autoplay: true, autoComplete: true },
      lastMoves: [{ automatic: true }, { automatic: true }],
    });
  });

  test('comes during a redo if auto complete was switched on meanwhile', async () => {
    const { post, set, read } = await start({ board: ONE_FROM_WON, settings: { autoComplete: false } });
    await post('/moves/batch', { moves: [{ card: 'KS' }, { card: 'KS', to: 'column-3' }, { card: 'QS' }] });
    await post('/restart');
    await set({ autoComplete: true });
    const won = await post('/redo', { steps: 3 });
    expect(won).toMatchObject({ status: 'won', moveCount: 1 });
    expect((await read('/moves')).items).toEqual(won.lastMoves);
  });

  test('is not reached by getting stuck, which can be undone', async () => {
    expect((await start({ board: STUCK })).game).toMatchObject({
      status: 'stuck',
      legalMoves: [],
      finishedAt: null,
    });
    const { post } = await start({
      board: endgame(['TC KC JC', 'TD KD', 'TH KH', 'TS KS', 'QC', 'QD JD', 'QH JH', 'QS JS']),
    });
    expect(await post('/moves', { card: 'JC' })).toMatchObject({
      status: 'stuck',
      board: STUCK,
      canUndo: true,
    });
    expect(await post('/undo')).toMatchObject({ status: 'playing' });
  });

  test('is not "stuck" while a cell is free, or a card can be taken back', async () => {
    const blocked = endgame([
      '9C KC',
      '9D KD',
      '9H KH',
      '9S KS',
      'JC QC TC',
      'JD QD TD',
      'JH QH TH',
      'JS QS TS',
    ]);
    const withCell = (await start({ variant: 'stronghold', board: blocked })).game;
    expect(withCell.status).toBe('playing');
    expect(new Set(withCell.legalMoves.map(({ to }) => to))).toEqual(new Set(['cell-1']));

    const board = endgame(['8H KC', 'TC TD KD', 'TH KH', 'JS KS', 'QC JC', 'QD JD', 'QH QS JH', '9H']);
    const withTakeBack = (await start({ variant: 'penelopes-web', board })).game;
    expect(withTakeBack.status).toBe('playing');
    expect(new Set(withTakeBack.legalMoves.map(({ from }) => from))).toEqual(new Set(['foundation']));
  });
});

test('with Autoplay off, no move is a click', async () => {
  const { post, refusal, set } = await start();
  const game = await set({ autoplay: false });
  expect(game).toMatchObject({ version: 1, settings: { autoplay: false, autoComplete: true } });
  expect(game.legalMoves.filter(({ click }) => click)).toEqual([]);
  expect(await refusal('/moves', { card: 'AD' })).toMatchObject({ reason: 'DESTINATION_REQUIRED' });
  expect(await post('/moves', { card: 'AD', to: 'foundation' })).toMatchObject({ moveCount: 1 });
});

test('the history comes in pages', async () => {
  const { post, read } = await start();
  await post('/moves/batch', { moves: OPENING });
  const first = await read('/moves?limit=2');
  expect(first.items).toMatchObject([{ card: 'AD' }, { card: '2D' }]);
  expect(await read(`/moves?limit=2&cursor=${first.nextCursor}`)).toMatchObject({
    items: [{ card: '8S' }],
    nextCursor: null,
  });
});

test("a player's games are listed newest first, filtered and in pages", async () => {
  const owner = await server.nobody.guest();
  const ids = [];
  for (const body of [{ variant }, { variant: 'citadel', number: 1 }, { variant, board: endgame(['KS']) }]) {
    clock.advance(1000);
    ids.unshift((await owner.post('/v1/games', body)).id);
  }
  const list = async (query) => (await owner.get(`/v1/games?${query}`)).items.map(({ id }) => id);
  expect(await list('')).toEqual(ids);
  expect(await list('variant=citadel')).toEqual([ids[1]]);
  expect(await list('status=won')).toEqual([ids[0]]);
  expect(await list(`finishedAfter=${clock.after(-1).toISOString()}`)).toEqual([ids[0]]);
  expect(await list(`finishedAfter=${clock.now().toISOString()}`)).toEqual([]);
  const { nextCursor } = await owner.get('/v1/games?limit=2');
  expect(await list(`cursor=${nextCursor}`)).toEqual([ids[2]]);
});

test('GraphQL has the same abilities and errors', async () => {
  const { game } = await start();
  const mutate = (field) =>
    player.sendGraphql(`mutation ($id: ID!) { game: ${field} { moveCount status } }`, { id: game.id });
  const moveCountAfter = async (field) => (await mutate(field)).data.game.moveCount;
  expect(
    await moveCountAfter(
      'playMoves(gameId: $id, input: { moves: [{ card: "AD" }, { card: "2d", to: null }] })',
    ),
  ).toBe(2);
  expect(await moveCountAfter('undo(gameId: $id)')).toBe(1);
  expect(await moveCountAfter('restart(gameId: $id)')).toBe(0);
  expect(await moveCountAfter('redo(gameId: $id, input: { steps: 2 })')).toBe(2);
  await mutate('updateGame(gameId: $id, input: { settings: { autoplay: false } })');

  const { errors } = await mutate('playMove(gameId: $id, input: { card: "8S" })');
  expect(errors[0].extensions).toEqual(
    await player.refusal('POST', `/v1/games/${game.id}/moves`, { card: '8S' }),
  );
  const query = `{ game(id: "${game.id}") { status deal { number } moves(first: 1) { nodes { card } pageInfo { hasNextPage } } } }`;
  expect((await player.graphql(query)).game).toEqual({
    status: 'PLAYING',
    deal: { number: 4 },
    moves: { nodes: [{ card: 'AD' }], pageInfo: { hasNextPage: true } },
  });
});

test('plays on while a newer release adds columns to the tables of a move', async () => {
  const { post } = await start();
  const [there, back] = shuttle(2);
  await post('/moves', there);
  for (const table of ['games', 'idempotency_keys', 'players', 'tokens']) {
    await server.sql(`ALTER TABLE ${table} ADD COLUMN from_a_newer_release text`);
  }
  expect((await post('/moves', back)).moveCount).toBe(2);
});
