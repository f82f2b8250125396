import fc from 'fast-check';
import { endgame, ONE_FROM_WON, STUCK } from '../../../test/support/boards.js';
import { numberedDeal } from '../../core/families/play.js';
import { VARIANT_IDS, VARIANTS } from '../../core/families/variants.js';
import { applySettings, playIntents, redoSteps, undoSteps } from './changes.js';
import { GAME_LIMITS } from './limits.js';
import { readLog, writeLog } from './move-log.js';

function newGame(board, more = {}): any {
  const counts = {
    moveCount: 0,
    undoCount: 0,
    lineLength: 0,
    revealedCount: 0,
    archivedLength: 0,
    rankedMoves: null,
  };
  const settings = { autoplay: true, autoComplete: true, autoHome: false };
  return {
    variant: 'streets-and-alleys',
    state: board,
    recentMoves: Buffer.alloc(0),
    ...counts,
    ...settings,
    ...more,
  };
}

/** The game as the store would keep it. */
function kept(before, { game, moves, isLogged }) {
  return { ...game, ...(isLogged && writeLog(before, moves, [])), moves };
}

const play = (game, ...intents) => kept(game, playIntents(game, intents, { isBatch: true, language: 'en' }));
const undo = (game, steps = 1) => kept(game, undoSteps(game, steps));
const redo = (game, steps = 1) => kept(game, redoSteps(game, steps));
const set = (game, settings) => kept(game, applySettings(game, settings));
const cardsOf = ({ moves }) => moves.map(({ card, automatic }) => (automatic ? `(${card})` : card)).join(' ');
const refusal = (code, facts = {}) =>
  expect.objectContaining({ code, facts: expect.objectContaining(facts) });

describe('a move', () => {
  test('that lets auto complete take over wins, and only it is ranked', () => {
    const won = play(newGame(ONE_FROM_WON), { card: 'KS' });
    expect(won).toMatchObject({ status: 'won', moveCount: 1, lineLength: 3, rankedMoves: 1 });
    expect(cardsOf(won)).toBe('KS (QS) (KS)');
    expect(() => play(won, { card: 'KS' })).toThrow(refusal('GAME_OVER'));
  });

  test('ranks the same with auto complete off, until it is undone', () => {
    const ready = play(newGame(ONE_FROM_WON, { autoComplete: false }), { card: 'KS' });
    expect(play(ready, { card: 'QS' }, { card: 'KS' })).toMatchObject({
      status: 'won',
      moveCount: 3,
      rankedMoves: 1,
    });
    expect(undo(play(ready, { card: 'QS' })).rankedMoves).toBe(1);
    expect(undo(ready).rankedMoves).toBeNull();
    expect(set(ready, { autoComplete: true })).toMatchObject({ status: 'won', moveCount: 1, rankedMoves: 1 });
  });

  test('that is refused names its place in the batch, and leaves the game alone', () => {
    const game = newGame(endgame(['TS JS QS KS']));
    const before = structuredClone(game.state);
    expect(() => play(game, { card: 'KS' }, { card: 'TS' })).toThrow(
      refusal('ILLEGAL_MOVE', { index: 1, reason: 'CARD_BLOCKED' }),
    );
    expect(game).toMatchObject({ state: before, moveCount: 0 });
  });

  test('needs a destination with autoplay off, and room in the game', () => {
    expect(() => play(newGame(ONE_FROM_WON, { autoplay: false }), { card: 'KS' })).toThrow(
      refusal('ILLEGAL_MOVE', { reason: 'DESTINATION_REQUIRED' }),
    );
    const full = newGame(ONE_FROM_WON, { moveCount: GAME_LIMITS.movesPerGame });
    expect(() => play(full, { card: 'KS' })).toThrow(refusal('LIMIT_REACHED'));
  });
});

test('a board with no legal move is stuck from the start', () => {
  expect(set(newGame(STUCK), {}).status).toBe('stuck');
});

describe('auto home', () => {
  const board = endgame(['9S KH', 'TS JS QS KS', 'JH QH']);
  const opening = { card: 'KH', to: 'column-4' };
  const rest = [
    { card: 'KS', to: 'column-5' },
    { card: 'QS', to: 'column-6' },
    { card: 'JS', to: 'column-7' },
    { card: 'QH', to: 'column-8' },
  ];

  test('is undone and redone with the move that caused it, even once it is switched off', () => {
    const played = play(newGame(board, { autoHome: true }), opening);
    expect([cardsOf(played), played.moveCount]).toEqual(['KH (9S)', 1]);
    const undone = undo(played);
    expect([cardsOf(undone), undone.undoCount, undone.state]).toEqual(['(9S) KH', 1, board]);
    expect(cardsOf(redo(set(undone, { autoHome: false })))).toBe('KH (9S)');
  });

  test('counts in rankedMoves, so the same line ranks the same without it', () => {
    const automatic = play(newGame(board, { autoHome: true }), opening, ...rest);
    const line = readLog(automatic, 0, automatic.rankedMoves);
    const byHand = play(newGame(board), ...line);
    expect([automatic.status, byHand.status]).toEqual(['won', 'won']);
    expect([automatic.moveCount, automatic.rankedMoves]).toEqual([5, byHand.moveCount]);
    expect(byHand.rankedMoves).toBe(9);
  });
});

describe('in Klondike, draw three', () => {
  const variant = 'klondike-three';
  const rules = VARIANTS[variant];
  const draw = { card: 'stock' };

  test('an undone draw or redeal leaves the cards in their order', () => {
    const start = numberedDeal(rules, 1);
    const drawn = play(newGame(start, { variant }), draw);
    expect(drawn.moves[0].revealed.map(({ card }) => card)).toEqual(
      rules.hiddenCards(start).stock.slice(0, 3),
    );
    expect(undo(drawn).state).toEqual(start);
    const emptied = play(drawn, ...Array(7).fill(draw));
    const redealt = play(emptied, draw);
    expect(readLog(redealt, 0, redealt.lineLength).at(-1)).toMatchObject({ to: 'stock', count: 24 });
    expect(undo(redealt).state).toEqual(emptied.state);
  });

  test("undone moves and auto home's count in rankedMoves, and revealed cards do not", () => {
    const columns = [['KH'], [], [], [], [], [], []];
    const foundations = { clubs: 13, diamonds: 13, hearts: 11, spades: 11 };
    const faceDown = [['QH'], [], [], [], [], [], []];
    const start = rules.readBoard({ columns, faceDown, foundations, stock: ['KS', 'QS'] }).value;
    const peeked = undo(play(newGame(start, { variant, autoHome: true }), draw));
    const won = play(peeked, { card: 'KH' }, draw, { card: 'QS' }, { card: 'KS' });
    expect([cardsOf(won), won.status, won.rankedMoves]).toEqual(['KH (QH) (KH) stock QS KS', 'won', 7]);
  });
});

test('after any moves, undos and redos, the log leads from the deal to the board', () => {
  const action = fc.record({
    kind: fc.constantFrom('move', 'move', 'move', 'undo', 'redo', 'toggle'),
    pick: fc.nat(),
  });
  const property = fc.property(
    fc.constantFrom(...VARIANT_IDS),
    fc.integer({ min: 1, max: 10_000 }),
    fc.array(action, { maxLength: 60, size: 'max' }),
    (variant, number, actions) => {
      const rules = VARIANTS[variant];
      const start = numberedDeal(rules, number);
      let game = newGame(start, { variant, autoHome: true });
      let redoable = [];
      for (const { kind, pick } of actions) {
        const legal = rules.moves(rules.view(game.state));
        if (game.status === 'won') break;
        if (kind === 'toggle') game = set(game, { autoHome: !game.autoHome });
        else if (kind === 'move' && legal.length > 0)
          [game, redoable] = [play(game, legal[pick % legal.length]), []];
        else if (kind === 'undo' && game.moveCount > 0)
          [redoable, game] = [[...redoable, game.state], undo(game)];
        else if (kind === 'redo' && redoable.length === 0)
          expect(() => redo(game)).toThrow(refusal('NOTHING_TO_REDO'));
        else if (kind === 'redo') expect((game = redo(game)).state).toEqual(redoable.pop());

        const line = readLog(game, 0, game.lineLength);
        expect(line.reduce((state, move) => rules.apply(state, move).state, start)).toEqual(game.state);
        expect(game.revealedCount).toBe(line.flatMap(({ revealed }) => revealed).length);
        expect(line.filter(({ automatic }) => !automatic)).toHaveLength(game.moveCount);
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 150 });
});
