import { VARIANT_IDS } from '../../src/core/families/variants.js';
import { Chores } from '../../src/platform/chores.js';
import { addDays } from '../../src/modules/sites/calendar.js';
import { atOnce, restOutcome, tally } from '../support/outcomes.js';
import { eventually } from '../support/processes.js';
import { TestClock, useServer } from '../support/server.js';

// Three dates are in progress at this hour.
const clock = new TestClock('2030-06-10T11:00:00Z');

describe('with no worker', () => {
  const server = useServer({ worker: false, clock });

  test('each run of the chore orders one board, until every date in progress and the next has all its variants', async () => {
    const { id } = await server.nobody.get('/v1/variants/freecell/deals/1');
    const ordered = [];
    for (let run = 0; run <= 4 * VARIANT_IDS.length; run++) {
      await server.app.get(Chores).run('publish-dailies');
      const [jobs] = await server.sql(`DELETE FROM jobs WHERE name = 'daily-ahead' RETURNING key`);
      expect(jobs).toHaveLength(run < 4 * VARIANT_IDS.length ? 1 : 0);
      for (const { key } of jobs) {
        ordered.push(key);
        await server.sql(
          `INSERT INTO contests VALUES ($1, null, '', null, '', $2, null, now(), '{}', true, false, '{}')`,
          [key, id],
        );
      }
    }
    const dates = ['2030-06-10', '2030-06-09', '2030-06-11', '2030-06-12'];
    expect(ordered).toEqual(dates.flatMap((date) => VARIANT_IDS.map((variant) => `${variant}/${date}`)));
  });
});

describe('with a worker', () => {
  const server = useServer({ clock });
  const archive = (variant, daysAgo) => `/v1/daily/${variant}?date=${addDays('2030-06-10', -daysAgo)}`;

  test("today's first board is published unasked, and it alone", async () => {
    const published = async () => (await server.sql('SELECT id FROM contests')).map(({ id }) => id);
    await eventually(async () => (await published()).length > 0);
    expect(await published()).toEqual(['streets-and-alleys/2030-06-10']);
  });

  test("a caller who asks for 119 archive boards at once does not fail another's", async () => {
    const [greedy, other] = [await server.nobody.guest(), await server.nobody.guest()];
    const flood = atOnce(119, (index) => greedy.send('GET', archive('freecell', 2 + index)));
    await eventually(async () => (await server.sql(`SELECT FROM jobs WHERE name = 'daily'`)).length > 0);
    expect((await other.get(archive('fastness', 200))).deal.analysis.verdict).toBe('winnable');
    expect(Object.keys(tally((await flood).map(restOutcome))).sort()).toEqual(['RATE_LIMITED', 'ok']);
  });
});
