// The deals of the full database, and the ways of listing them that are timed.
import { numberedDeal } from '../../src/core/families/play.js';
import { VARIANTS } from '../../src/core/families/variants.js';
import type { Call, Rig } from './rig.js';

const VARIANT = 'streets-and-alleys';
const FIRST = 2_000_000;

/** SQL for the id of the deal of game `n`. */
export const DEAL_OF_GAME = "'deal_' || md5(n::text)";

// Every row has the same board: only the sizes and the keys matter here. Half are winnable, at 70 lengths and 3 grades.
const DEALS = `
  INSERT INTO deals (id, variant, number, state, "analysisStatus", verdict, difficulty, "solutionLength")
  SELECT ${DEAL_OF_GAME}, '${VARIANT}', ${FIRST} + n, $2, 'done',
    CASE WHEN n % 2 = 0 THEN 'winnable' WHEN n % 9999 = 0 THEN 'unknown' ELSE 'unwinnable' END,
    CASE WHEN n % 2 = 0 THEN (ARRAY['easy', 'medium', 'hard'])[n / 2 % 3 + 1] END,
    CASE WHEN n % 2 = 0 THEN 50 + n / 6 % 70 END
  FROM generate_series(1, $1::int) n`;

export async function storeDeals({ sql }: Rig, count: number): Promise<void> {
  await sql.query(DEALS, [count, JSON.stringify(numberedDeal(VARIANTS[VARIANT], 1))]);
}

function listed(filter: string): () => Call {
  const query = `{ deals(filter: { ${filter} }) { totalCount nodes { id analysis { solutionLength } } } }`;
  return () => ({ method: 'POST', path: '/graphql', body: { query } });
}

export const DEAL_CALLS: Record<string, () => Call> = {
  'All deals, listed and counted,': listed(''),
  'Deals by a filter that none can match': listed('verdict: UNWINNABLE, difficulty: HARD'),
  'Deals by a rare verdict': listed('verdict: UNKNOWN'),
  'Deals by a wide range of numbers': listed(
    `verdict: WINNABLE, numberFrom: ${FIRST + 20_000}, numberTo: ${FIRST + 440_000}`,
  ),
  'Hard, short deals, shortest first,': listed(
    `variant: "${VARIANT}", difficulty: HARD, solutionLengthTo: 60, orderBy: SOLUTION_LENGTH`,
  ),
  'Deals by lengths and numbers': listed(
    `solutionLengthFrom: 60, solutionLengthTo: 110, numberFrom: ${FIRST + 20_000}`,
  ),
};
