import { Turns } from './turns.js';

it('runs the work of one key in order, beside that of another, and goes on after a failure', async () => {
  const turns = new Turns();
  const order = [];
  let fail;
  const first = turns.take('a', () => new Promise((_, reject) => (fail = reject)));
  const second = turns.take('a', async () => order.push('second of a'));
  await turns.take('b', async () => order.push('b'));
  fail(new Error('Refused.'));
  await expect(first).rejects.toThrow('Refused.');
  await second;
  expect([order, turns.isTaken('a')]).toEqual([['b', 'second of a'], false]);
});

it('fails the waiting work in an outage, but not later work', async () => {
  const turns = new Turns();
  const outage = Object.assign(new Error('No connection.'), { code: 'ECONNREFUSED' });
  const waiting = [turns.take('a', () => Promise.reject(outage)), turns.take('a', async () => 'ran')];
  expect(await Promise.allSettled(waiting)).toEqual(
    waiting.map(() => ({ status: 'rejected', reason: outage })),
  );
  expect(await turns.take('a', async () => 'ran')).toBe('ran');
});
