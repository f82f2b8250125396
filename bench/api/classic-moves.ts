import type { Move } from '../../src/core/cards/move.js';
import { VARIANT_IDS, type VariantId, VARIANTS } from '../../src/core/families/variants.js';
import { seededRandom } from '../../src/core/search/random.js';
import { median, ratioRow, type Row, signIn } from './measure.js';
import type { Call, Headers, Rig, Service } from './rig.js';

const DEALS = 30;
/** V8 is still optimising the server during the first deals, so they are not counted. */
const WARM_UP_DEALS = 10;
const MOST_MOVES = 60;

interface Game {
  id: string;
  legalMoves: Move[];
}

/** Random legal moves, one at a time. The variants take turns, so that a slow spell falls on all of them. */
export async function classicMoves(rig: Rig): Promise<Row[]> {
  const api = await rig.castellan(['serve', '--no-worker']);
  const headers = await signIn(rig, api);
  const classics = VARIANT_IDS.filter((id) => VARIANTS[id].hidesCards);
  const times = new Map<VariantId, number[]>([
    ['freecell', []],
    ...classics.map((id): [VariantId, number[]] => [id, []]),
  ]);
  for (let number = 1; number <= DEALS; number++) {
    for (const [variant, all] of times) {
      const ofGame = await timeMoves(api, headers, variant, number);
      if (number > WARM_UP_DEALS) all.push(...ofGame);
    }
  }
  const baseline = median(times.get('freecell')!);
  return classics.map((id) =>
    ratioRow(
      `A move of ${VARIANTS[id].name}, against FreeCell`,
      median(times.get(id)!),
      baseline,
      'ms',
      '≤1.2',
    ),
  );
}

async function timeMoves(
  api: Service,
  headers: Headers,
  variant: VariantId,
  number: number,
): Promise<number[]> {
  const random = seededRandom(number);
  const times: number[] = [];
  let game = await api.call<Game>({ method: 'POST', path: '/v1/games', headers, body: { variant, number } });
  while (times.length < MOST_MOVES && game.legalMoves.length > 0) {
    const body = game.legalMoves[Math.floor(random() * game.legalMoves.length)];
    const call: Call = { method: 'POST', path: `/v1/games/${game.id}/moves`, headers, body };
    const started = performance.now();
    game = await api.call<Game>(call);
    times.push(performance.now() - started);
  }
  return times;
}
