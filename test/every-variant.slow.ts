import { VARIANT_IDS, VARIANTS } from '../src/core/families/variants.js';
import { winByHints } from './support/play.js';
import { useServer } from './support/server.js';

const server = useServer();
let player;

beforeAll(async () => {
  player = await server.nobody.guest();
});

const start = (body) => player.post('/v1/games', body);
const play = (game, moves) => player.post(`/v1/games/${game.id}/moves/batch`, { moves });

describe('a winnable deal is won by following hints', () => {
  const line = async ({ id }) => {
    const moves = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await player.get(`/v1/games/${id}/moves?limit=100${cursor && `&cursor=${cursor}`}`);
      moves.push(...page.items.map(({ card, to }) => ({ card, to })));
      cursor = page.nextCursor;
    }
    return moves;
  };

  test.each(VARIANT_IDS)(
    'in %s, with auto home off and on, and a line ranks the same either way',
    async (id) => {
      const game = await start({ variant: id, winnable: true });
      const plain = await winByHints(player, game);
      expect(plain).toMatchObject({ hintCount: plain.moveCount, rankedMoves: plain.moveCount });

      if (!VARIANTS[id].hasAids) return;

      const again = (autoHome) => player.post('/v1/games', { dealId: game.dealId, settings: { autoHome } });
      const helped = await winByHints(player, await again(true));
      expect(helped.hintCount).toBe(helped.moveCount);

      const byHand = await play(await again(false), (await line(helped)).slice(0, helped.rankedMoves));
      expect(byHand).toMatchObject({ status: 'won', rankedMoves: helped.rankedMoves });
    },
  );

  test.each(VARIANT_IDS.filter((id) => VARIANTS[id].family === 'klondike'))(
    'in %s, to the last card',
    async (variant) => {
      for (const autoHome of [false, true]) {
        const game = await start({ variant, winnable: true, settings: { autoHome, autoComplete: false } });
        expect(await winByHints(player, game)).toMatchObject({ board: { stock: 0, waste: [] } });
      }
    },
  );
});
