// The deals of the full database, and the ways of listing them that are timed.
import { numberedDeal } from '../../src/core/families/play.js';
import { VARIANTS } from '../../src/core/families/variants.js';
import type { Call, Rig } from './rig.js';

const VARIANT = 'streets-and-alleys';
const FIRST = 2_000_000;

// Every row has the same board: only the sizes and the keys matter here. Half are winnable, at 70 lengths and 3 grades.
const DEALS = `
  INSERT INTO deals (id, variant, number, state, "analysisStatus", verdict, difficulty, "solutionLength")
  SELECT 'deal_' || md5(n::text), '${VARIANT}', ${FIRST} + n, $3, 'done',
    CASE WHEN n % 2 = 0 THEN 'winnable' WHEN n % 9999 = 0 THEN 'unknown' ELSE 'unwinnable' END,
    CASE WHEN n % 2 = 0 THEN (ARRAY['easy', 'medium', 'hard'])[n / 2 % 3 + 1] END,
    CASE WHEN n % 2 = 0 THEN 50 + n / 6 % 70 END
  FROM generate_series($1::int + 1, $2::int) n`;

/** Deals `from` + 1 to `to`. Deal n has the id `'deal_' || md5(n::text)`. */
export async function storeDeals({ sql }: Rig, from: number, to: number): Promise<void> {
  await sql.query(DEALS, [from, to, JSON.stringify(numberedDeal(VARIANTS[VARIANT], 1))]);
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
