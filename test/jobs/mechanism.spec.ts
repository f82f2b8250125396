import { DataSource } from 'typeorm';
import { z } from 'zod';
import { defineJob, JobFailure } from '../../src/modules/jobs/job.js';
import { JobWorker } from '../../src/modules/jobs/job-worker.js';
import { Jobs } from '../../src/modules/jobs/jobs.js';
import { DAY, HOUR, MINUTE } from '../../src/platform/clock.js';
import { ChoreJobs } from '../../src/modules/jobs/chore-jobs.js';
import { describeOnServer } from '../support/installation.js';
import { eventually } from '../support/processes.js';
import { serve, TestClock, useServer } from '../support/server.js';

const clock = new TestClock('2030-01-01T12:00:00Z');
const server = useServer({ clock, env: { SOLVER_THREADS: '1' } });

let jobs: Jobs, db: DataSource;
beforeAll(() => {
  [jobs, db] = [server.app.get(Jobs), server.app.get(DataSource)];
});

let declared = 0;

/** A kind of job that notes what happens to it. `run` may throw or wait. */
function declare({ run = async (_label, _job): Promise<unknown> => {}, ...options }: any = {}) {
  const definition = defineJob({
    name: `test-${++declared}`,
    payload: z.object({ label: z.string() }),
    ...options,
  });
  const seen = { started: [], ended: [], statuses: [] };
  jobs.handle<any>(definition, {
    async run({ label }, job) {
      seen.started.push(label);
      await run(label, job);
      return async () => seen.ended.push(label);
    },
    onStatus: async (_tx, _payload, status) => status !== 'running' && seen.statuses.push(status),
  });
  const add = (label, jobOptions?) => db.transaction((tx) => jobs.add(tx, definition, { label }, jobOptions));
  const rows = () => server.sql('SELECT * FROM jobs WHERE name = $1 ORDER BY id', [definition.name]);
  const drained = () => eventually(async () => (await rows()).length === 0);
  return { definition, ...seen, add, rows, drained };
}

function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, opened };
}

async function advance(milliseconds) {
  clock.advance(milliseconds);
  await server.app.get(JobWorker).sweep();
}

it('runs a job whose transaction commits, and none whose transaction rolls back', async () => {
  const job = declare();
  const rolledBack = db.transaction(async (tx) => {
    await jobs.add(tx, job.definition, { label: 'dropped' });
    throw new Error('Changed my mind.');
  });
  await expect(rolledBack).rejects.toThrow('Changed my mind.');
  await job.add('kept');
  await job.drained();
  expect(job.ended).toEqual(['kept']);
});

it('keeps one pending job for each key, and wakes whoever waits on it', async () => {
  const { open, opened } = gate();
  const job = declare({ run: () => opened });
  expect([await job.add('first', { key: 'k' }), await job.add('second', { key: 'k' })]).toEqual([
    true,
    false,
  ]);
  const updates = jobs.watch(job.definition, 'k', async () => job.ended.length, Boolean);
  expect((await updates.next()).value).toBe(0);
  open();
  expect((await updates.next()).value).toBe(1);
  await job.drained();
  expect(await job.add('third', { key: 'k' })).toBe(true);
  await job.drained();
  expect(job.ended).toEqual(['first', 'third']);
});

it('runs a job at its time and not before, unless it is cancelled', async () => {
  const job = declare();
  for (const key of ['due', 'cancelled']) await job.add(key, { key, runAt: clock.after(HOUR) });
  await jobs.cancel(db.manager, job.definition, 'cancelled');
  await advance(HOUR - 1);
  await job.add('at once');
  await eventually(() => job.ended.length > 0);
  expect(job.started).toEqual(['at once']);
  await advance(1);
  await job.drained();
  expect(job.ended).toEqual(['at once', 'due']);
});

it('retries on the schedule that was declared, and then fails for good', async () => {
  const attempts = [];
  const run = async (_, { attempt, isLastAttempt }) => {
    attempts.push([attempt, isLastAttempt]);
    throw new JobFailure('The receiver is down.');
  };
  const job = declare({ run, retryDelays: [MINUTE, DAY] });
  await job.add('delivery');
  for (const [failures, delay] of [MINUTE, DAY].entries()) {
    await eventually(async () => job.statuses.length > failures && (await job.rows())[0].slot === null);
    expect((await job.rows())[0].runAt).toEqual(clock.after(delay));
    await advance(delay);
  }
  await job.drained();
  expect(attempts).toEqual([1, 2, 3].map((attempt) => [attempt, attempt === 3]));
  expect([job.statuses, job.ended]).toEqual([['queued', 'queued', 'failed'], []]);
});

it("holds a group to its limit, so that one site's hanging jobs delay no other site's", async () => {
  const { open, opened } = gate();
  const job = declare({ atOnce: 3, run: (label) => label === 'hanging' && opened });
  // More than a worker takes at once.
  const backlog = Array.from({ length: 220 }, () => ({ label: 'hanging' }));
  await jobs.addAll(db.manager, job.definition, backlog, { siteId: 'slow', group: 'slow' });
  await eventually(() => job.started.length === 3);
  await job.add('prompt', { siteId: 'quick', group: 'quick' });
  await eventually(() => job.ended.length > 0);
  expect([job.started.length, job.ended]).toEqual([4, ['prompt']]);

  await server.sql(`DELETE FROM jobs WHERE "group" = 'slow' AND id > $1`, [(await job.rows())[19].id]);
  open();
  await job.drained();
  expect([job.started.length, job.ended.length]).toEqual([21, 21]);
});

it('finds a job that the queue never heard of, and one whose worker has died', async () => {
  const job = declare();
  await server.sql(
    `INSERT INTO jobs (name, payload, slot, "leasedUntil") VALUES
       ($1, '{"label": "unqueued"}', null, null), ($1, '{"label": "orphaned"}', 1, now() - interval '1 s'),
       ($1, '{"label": "running elsewhere"}', 1, now() + interval '1 h')`,
    [job.definition.name],
  );
  await advance(0);
  await eventually(() => job.ended.length === 2);
  expect(new Set(job.started)).toEqual(new Set(['orphaned', 'unqueued']));
});

it('renews the lease of a job that is still running, and stores no outcome once its row is gone', async () => {
  const { open, opened } = gate();
  const job = declare({ run: (label) => label === 'long' && opened });
  await job.add('long', { key: 'long', group: 'both' });
  const lease = async () => (await job.rows())[0].leasedUntil;
  const first = await eventually(lease);
  await eventually(async () => (await lease()) > first);
  await job.add('next', { group: 'both' });
  await jobs.cancel(db.manager, job.definition, 'long');
  open();
  await job.drained();
  expect([job.started, job.ended]).toEqual([['long', 'next'], ['next']]);
});

describe('a chore', () => {
  const stored = async () => (await server.sql(`SELECT * FROM jobs WHERE name = 'clean-up'`))[0];
  const nextRunIn = (period) => eventually(async () => +(await stored()).runAt === +clock.after(period));

  it('sets its next run each time that it has run', async () => {
    const { id } = await stored();
    await advance(HOUR);
    await nextRunIn(30 * MINUTE);
    expect((await stored()).id).not.toBe(id);
  });

  it('keeps its stored schedule over a restart, unless its period has changed', async () => {
    const before = await stored();
    await server.app.get(ChoreJobs).storeSchedules();
    expect(await stored()).toEqual(before);

    await server.sql(`UPDATE jobs SET payload = '{"every": 1e9}', "runAt" = '2099-01-01' WHERE id = $1`, [
      before.id,
    ]);
    await server.app.get(ChoreJobs).storeSchedules();
    await advance(0);
    await nextRunIn(30 * MINUTE);
  });
});

describeOnServer('two workers', () => {
  it('share background jobs', async () => {
    const other = await serve(server.env, { clock });
    const { open, opened } = gate();
    try {
      const job = declare({ urgency: 'background', run: () => opened });
      const elsewhere = [];
      other.app
        .get(Jobs)
        .handle(job.definition, { run: (payload) => (elsewhere.push(payload), opened.then(() => {})) });
      await jobs.addAll(db.manager, job.definition, Array(12).fill({ label: 'part' }), { siteId: 'site' });
      await eventually(() => job.started.length > 0 && elsewhere.length > 0);
      open();
      await job.drained();
      expect(job.started.length + elsewhere.length).toBe(12);
    } finally {
      open();
      await other.stop();
    }
  });
});
