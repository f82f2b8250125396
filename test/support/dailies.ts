import { newDeal } from '../../src/deals/deal-rows.js';
import { endgame } from './boards.js';

let planted = 0;

/**
 * Publishes a Fastness daily that one move wins, for suites that run no solver and set their own scores.
 * Its spare King of hearts is there to waste moves with.
 */
export async function plantDaily(server, date) {
  const [suit, place] = ['SCD'[planted % 3], Math.floor(planted++ / 3) % 7];
  const board = endgame(['KH', ...Array(place).fill(''), `Q${suit} K${suit}`], [null, null]);
  const solution = [{ card: `K${suit}`, from: `column-${place + 2}`, to: 'cell-2', count: 1 }];
  const { id } = newDeal('fastness', board);
  await server.sql(
    `INSERT INTO deals (id, variant, board, "dailyDate", "analysisStatus", verdict, difficulty, "solutionLength", solution)
     VALUES ($1, 'fastness', $2, $3, 'done', 'winnable', 'easy', 1, $4)`,
    [id, JSON.stringify(board), date, JSON.stringify(solution)],
  );
  return { id, board, solution };
}

/** Legal on a planted daily, and no nearer to a win. */
export function wastedMoves(count) {
  return Array.from({ length: count }, (_, index) => ({ card: 'KH', to: index % 2 ? 'column-1' : 'cell-1' }));
}
