import { MAX_DEAL_NUMBER } from '../../src/core/cards/shuffle.js';
import { restOutcome } from '../support/outcomes.js';
import { useServer } from '../support/server.js';

const server = useServer({ worker: false, env: { RATE_LIMITS: 'on', QUOTA_GAMES: '3' } });

let seed = 7;
const pick = (values) => values[(seed = (seed * 48_271) % 2_147_483_647) % values.length];

const VARIANTS = ['citadel', 'fastness', 'streets-and-alleys'];
const DIFFICULTIES = ['easy', 'medium', 'hard'];
const LENGTHS = [40, 41, 55, 70, 99];
/** On both sides of the edges of the blocks that deals are counted in. */
const NUMBERS = [
  3,
  2 ** 14,
  2 ** 15,
  5 * 2 ** 14,
  2 ** 26,
  2 ** 26 + 2 ** 14,
  2 ** 28,
  MAX_DEAL_NUMBER - 2,
].flatMap((edge) => [-2, -1, 0, 1, 2].map((offset) => edge + offset));

function anyAnalysis() {
  const verdict = pick([null, 'unknown', 'unwinnable', 'winnable', 'winnable', 'winnable']);
  const isSolved = verdict === 'winnable';
  return [verdict, isSolved ? pick(DIFFICULTIES) : null, isSolved ? pick(LENGTHS) : null];
}

function anyFilter() {
  const choices = {
    variant: VARIANTS,
    verdict: ['winnable', 'winnable', 'unwinnable', 'unknown'],
    difficulty: DIFFICULTIES,
    numberFrom: NUMBERS,
    numberTo: NUMBERS,
    solutionLengthFrom: LENGTHS,
    solutionLengthTo: LENGTHS,
    orderBy: ['number', 'solution_length', 'solution_length'],
  };
  const chosen = Object.entries(choices).filter(() => pick([true, false, false]));
  return Object.fromEntries(chosen.map(([name, values]) => [name, pick(values)]));
}

/** The list as plain SQL has it. */
function expected(filter) {
  const byLength = filter.orderBy === 'solution_length';
  const conditions = Object.entries(filter).map(([name, value]) => {
    const [, column, end] = /^(.*?)(From|To)?$/.exec(name);
    if (name === 'orderBy') return byLength ? '"solutionLength" IS NOT NULL' : 'true';
    return `"${column}" ${{ From: '>=', To: '<=' }[end] ?? '='} '${String(value)}'`;
  });
  return server.sql(`
    SELECT id FROM deals WHERE ${['number IS NOT NULL', ...conditions].join(' AND ')}
    ORDER BY ${byLength ? '"solutionLength",' : ''} variant, number`);
}

test('any filter lists and counts what plain SQL does, after deals are stored, analysed and deleted', async () => {
  const { board } = await server.nobody.post('/v1/deals', { variant: 'citadel', number: 7 });
  const COLUMNS = '("analysisStatus", verdict, difficulty, "solutionLength")';
  for (const variant of VARIANTS) {
    await server.sql(
      `INSERT INTO deals (id, variant, number, state)
       SELECT 'deal_' || md5($1 || coalesce(n, 0)), $1, n, $2 FROM unnest($3::int[]) n`,
      [variant, JSON.stringify(board), [...NUMBERS, null]],
    );
  }
  const ids = (await server.sql('SELECT id FROM deals ORDER BY id')).map(({ id }) => id);
  for (let change = 0; change < 200; change++)
    await server.sql(`UPDATE deals SET ${COLUMNS} = ('done', $2, $3, $4) WHERE id = $1`, [
      pick(ids),
      ...anyAnalysis(),
    ]);
  await server.sql('DELETE FROM deals WHERE id = ANY ($1)', [ids.slice(0, 5)]);
  await server.sql(`UPDATE deals SET number = 100 WHERE number IS NULL AND variant = 'citadel'`);

  let listed = 0;
  for (let round = 0; round < 80; round++) {
    const filter = anyFilter();
    const found = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await server.nobody.get(
        `/v1/deals?limit=13&${new URLSearchParams({ ...filter, ...(cursor && { cursor }) })}`,
      );
      found.push(...page.items.map(({ id }) => ({ id })));
      cursor = page.nextCursor;
    }
    const asEnums = Object.entries(filter).map(([name, value]) => [
      name,
      /verdict|difficulty|orderBy/.test(name) ? value.toUpperCase() : value,
    ]);
    const { deals } = await server.nobody.graphql(
      'query ($filter: DealFilter) { deals(filter: $filter, first: 0) { totalCount } }',
      { filter: Object.fromEntries(asEnums) },
    );
    const rows = await expected(filter);
    expect({ filter, found, count: deals.totalCount }).toEqual({ filter, found: rows, count: rows.length });
    listed += found.length;
  }
  expect(listed).toBeGreaterThan(500);
});

test('a cursor of one order is refused in the other', async () => {
  const { nextCursor } = await server.nobody.get('/v1/deals?limit=1');
  expect(
    (await server.nobody.refusal('GET', `/v1/deals?orderBy=solution_length&cursor=${nextCursor}`)).code,
  ).toBe('INVALID_REQUEST');
});

test('a new deal spends the quota once, however it is asked for, and a stored one is free', async () => {
  const player = await server.nobody.guest();
  const outcome = async (method, path, body?) => restOutcome(await player.send(method, path, body));
  const deal = await player.get('/v1/variants/citadel/deals/501');
  expect(await outcome('POST', '/v1/deals', { variant: 'citadel', text: 'no cards' })).toBe('INVALID_BOARD');
  await player.post('/v1/games', { variant: 'citadel', number: 502 });
  await player.post('/v1/deals', { variant: 'citadel', number: 503 });

  expect([
    await outcome('GET', '/v1/variants/citadel/deals/504'),
    await outcome('POST', '/v1/deals', { variant: 'citadel', number: 504 }),
    await outcome('POST', '/v1/deals', { variant: 'citadel', winnable: true }),
    (await player.sendGraphql('{ deal(variant: "citadel", number: 504) { id } }')).errors[0].extensions.code,
  ]).toEqual(Array(4).fill('RATE_LIMITED'));
  expect(await server.sql('SELECT id FROM deals WHERE number = 504')).toEqual([]);
  expect([
    await outcome('GET', `/v1/deals/${deal.id}`),
    await outcome('GET', '/v1/variants/citadel/deals/502'),
    await outcome('POST', '/v1/deals', { variant: 'citadel', number: 503 }),
  ]).toEqual(Array(3).fill('ok'));
});
