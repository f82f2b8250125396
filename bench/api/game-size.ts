import type { Intent } from '../../src/core/cards/move.js';
import { numberedDeal, replay } from '../../src/core/families/play.js';
import { SOLVERS } from '../../src/core/families/solvers.js';
import { VARIANTS } from '../../src/core/families/variants.js';
import { openTables, type Row, SHUTTLE } from './measure.js';
import type { Rig } from './rig.js';

const GAMES = 2000;
const MOVES = 100;
const MOST_BYTES = 2500;

const SIZE = `SELECT pg_total_relation_size('games') + pg_total_relation_size('game_archives') AS bytes`;

/** What games of one deal add to the database. Each has 100 moves of the player's, and then auto complete's. */
export async function gameSize(rig: Rig): Promise<Row[]> {
  const api = await rig.castellan(['serve', '--no-worker']);
  const measure = async (): Promise<number> => {
    await rig.sql.query('VACUUM FULL games, game_archives');
    return Number((await rig.sql.query(SIZE)).rows[0].bytes);
  };
  const before = await measure();
  const moves = winningLine();
  for (const { id, headers } of await openTables(rig, api, GAMES))
    await api.call({ method: 'POST', path: `/v1/games/${id}/moves/batch`, headers, body: { moves } });

  const bytes = Math.round(((await measure()) - before) / GAMES);
  const figures = `${GAMES} won games of ${moves.length} moves`;
  const result = `${bytes} bytes`;
  return [
    {
      measure: 'A stored game, indexes included',
      figures,
      result,
      target: `≤${MOST_BYTES}`,
      isMet: bytes <= MOST_BYTES,
    },
  ];
}

/** Moves to and fro, then a solution from where they end. */
function winningLine(): Intent[] {
  const rules = VARIANTS['streets-and-alleys'];
  for (let wasted = 0; ; wasted++) {
    const opening = Array.from({ length: wasted }, () => SHUTTLE as Intent);
    const played = replay(rules, numberedDeal(rules, 4), opening);
    if (!played.ok) throw new Error(`The shuttle was refused: ${played.error.reason}`);
    const line = [...opening, ...SOLVERS['streets-and-alleys'].solve(played.value.state).moves!];
    if (line.length >= MOVES) return line;
  }
}
