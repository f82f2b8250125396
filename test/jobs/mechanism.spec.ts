import { DataSource } from 'typeorm';
import { z } from 'zod';
import { defineJob, JobFailure } from '../../src/modules/jobs/job.js';
import { JobWorker } from '../../src/modules/jobs/job-worker.js';
import { Jobs } from '../../src/modules/jobs/jobs.js';
import { Chores } from '../../src/platform/chores.js';
import { DAY, MINUTE } from '../../src/platform/clock.js';
import { describeOnServer } from '../support/installation.js';
import { eventually } from '../support/processes.js';
import { entriesOf, queueNamed, skipBackOffs } from '../support/queues.js';
import { serve, useServer } from '../support/server.js';

const server = useServer({ env: { SOLVER_THREADS: '1' } });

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

const restoreQueues = () => server.app.get(JobWorker).restoreQueues();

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

const fail = async () => Promise.reject(new JobFailure('The receiver is down.'));
const delayedEntry = (job, failures) =>
  eventually(async () =>
    (await entriesOf(server, job.definition.name)).find(({ attemptsMade }) => attemptsMade === failures),
  );

it('has BullMQ retry on the schedule that was declared, with jitter, and then fails for good', async () => {
  const job = declare({ run: fail, retryDelays: [MINUTE, DAY] });
  await job.add('delivery');
  const factors = [];
  for (const [index, delay] of [MINUTE, DAY].entries()) {
    const entry = await delayedEntry(job, index + 1);
    factors.push(entry.delay / delay);
    await restoreQueues();
    expect(job.started).toHaveLength(index + 1);
    await entry.promote();
  }
  await job.drained();
  expect(factors.filter((factor) => factor < 1 || factor > 1.1)).toEqual([]);
  expect(factors[0]).not.toBe(factors[1]);
  expect([job.statuses, job.ended]).toEqual([['queued', 'queued', 'failed'], []]);
});

it("holds a group to its limit, so that one site's hanging jobs delay no other site's", async () => {
  const { open, opened } = gate();
  const job = declare({ atOnce: 3, run: (label) => label === 'hanging' && opened });
  const backlog = Array.from({ length: 20 }, () => ({ label: 'hanging' }));
  await jobs.addAll(db.manager, job.definition, backlog, { siteId: 'slow', group: 'slow' });
  await job.add('prompt', { siteId: 'quick', group: 'quick' });
  await eventually(async () => (await job.rows()).filter(({ checkAt }) => !checkAt).length === 17);
  expect([job.started.length, job.ended]).toEqual([4, ['prompt']]);

  await jobs.cancelGroup(job.definition, 'slow', new AbortController().signal);
  expect([await job.rows(), await entriesOf(server, job.definition.name)]).toEqual([[], []]);
  open();
});

it('works through a group, in which a retry that finds no slot loses no attempt and gains none', async () => {
  const { open, opened } = gate();
  const job = declare({ retryDelays: [DAY], run: (label) => (label === 'failing' ? fail() : opened) });
  await job.add('failing', { group: 'all' });
  await delayedEntry(job, 1);
  await jobs.addAll(db.manager, job.definition, Array(10).fill({ label: 'slow' }), { group: 'all' });
  await eventually(() => job.started.length === 2);
  await (await delayedEntry(job, 1)).promote();
  await eventually(async () => (await job.rows())[0].checkAt === null);
  open();
  await job.drained();
  expect([job.started.length, job.ended.length, job.statuses]).toEqual([12, 10, ['queued', 'failed']]);
});

it('stores no outcome of a job that was cancelled, and passes its slot on', async () => {
  const { open, opened } = gate();
  const job = declare({ run: (label) => label === 'long' && opened });
  await job.add('long', { key: 'long', group: 'both' });
  await eventually(() => job.started.length);
  await job.add('next', { group: 'both' });
  await eventually(async () => (await job.rows())[1].checkAt === null);
  await db.transaction((tx) => jobs.cancel(tx, job.definition, 'long'));
  await job.drained();
  open();
  await job.add('last', { group: 'both' });
  await job.drained();
  expect(job.ended).toEqual(['next', 'last']);
});

it('restores a job that the queue never heard of, and one that it lost in its back-off', async () => {
  const job = declare({ retryDelays: [DAY], run: () => job.started.length === 1 && fail() });
  await job.add('lost');
  await (await delayedEntry(job, 1)).remove();
  await server.sql(`INSERT INTO jobs (name, payload) VALUES ($1, '{"label": "unqueued"}')`, [
    job.definition.name,
  ]);
  await restoreQueues();
  await eventually(() => job.ended.length);
  expect(job.started).toEqual(['lost', 'unqueued']);
  await skipBackOffs(server.sql);
  await restoreQueues();
  await job.drained();
  expect(job.ended).toEqual(['unqueued', 'lost']);
});

it('schedules a chore in BullMQ, keeps its time until its period changes, and restores it if it is lost', async () => {
  let runs = 0;
  const chore = { name: 'test-chore', every: 300 * DAY, run: async () => runs++ };
  const queue = queueNamed(server, 'plain');
  const nextRun = async () => (await queue.getJobScheduler(chore.name)).next;
  server.app.get(Chores).schedule(chore);
  await queue.upsertJobScheduler('retired', { every: DAY, startDate: Date.now() + DAY });
  await restoreQueues();
  await eventually(() => runs === 1);
  expect(await queue.getJobScheduler('retired')).toBeUndefined();
  const next = await nextRun();
  await restoreQueues();
  expect(await nextRun()).toBe(next);

  await queue.removeJobScheduler(chore.name);
  await restoreQueues();
  await eventually(() => runs === 2);
  chore.every = MINUTE;
  await restoreQueues();
  expect(await nextRun()).toBeLessThanOrEqual(Date.now() + MINUTE);
});

describeOnServer('two workers', () => {
  it('share background jobs', async () => {
    const other = await serve(server.env);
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
