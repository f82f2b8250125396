import { setImmediate as nextLoop } from 'node:timers/promises';
import { Lane } from './lane.js';

test('the oldest operation has all its turns first, and no two turns overlap', async () => {
  const lane = new Lane(false);
  const happened = [];
  const work = async (name, operation) => {
    const end = await lane.takeTurn(operation);
    happened.push(`${name} begins`);
    await nextLoop();
    happened.push(`${name} ends`);
    end();
  };
  const [older, newer] = [{ startedAt: 1 }, { startedAt: 2 }];
  await Promise.all([work('a', newer), work('b', newer), work('c', older), work('d', older)]);
  expect(happened).toEqual(['c', 'd', 'a', 'b'].flatMap((name) => [`${name} begins`, `${name} ends`]));
});

test('other work gets the event loop between two turns', async () => {
  const lane = new Lane(false);
  const happened = [];
  const operation = { startedAt: 0 };
  const slice = (name) => lane.takeTurn(operation).then((end) => (happened.push(name), end()));
  await Promise.all([slice('first'), slice('second'), nextLoop().then(() => happened.push('other'))]);
  expect(happened).toEqual(['first', 'other', 'second']);
});

test('a paced lane pauses once it has used its burst', async () => {
  const lane = new Lane(true);
  const end = await lane.takeTurn({ startedAt: 0 });
  await new Promise((resolve) => setTimeout(resolve, 300));
  end();
  const endedAt = performance.now();
  (await lane.takeTurn({ startedAt: 1 }))();
  // Five times the 100 ms past the burst, less the turn itself.
  expect(performance.now() - endedAt).toBeGreaterThan(150);
});
