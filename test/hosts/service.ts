import { Client } from '../support/client.js';
import { endOf, freshGame, playAnyMove } from '../support/deployment.js';
import { startProcess } from '../support/processes.js';

/** Returns the function that starts a server. Each is killed at the end of its test. */
export function useProcesses() {
  const running = [];
  afterEach(() => Promise.all(running.splice(0).map(({ kill }) => kill('SIGKILL'))));
  return async (env, args = ['serve']) => {
    const started = await startProcess(args, { PORT: '0', DEAL_POOL_SIZE: '0', SOLVER_THREADS: '1', ...env });
    running.push(started);
    return { ...started, nobody: new Client(started.url) };
  };
}

/** A move, and a hint that goes through the queue. */
export async function expectToWork(nobody: Client) {
  const player = await nobody.guest();
  const game = await playAnyMove(player, await freshGame(player));
  const hint = await endOf(player, await player.post(`/v1/games/${game.id}/hints`));
  expect(hint.status).toBe('done');
  expect(await readiness(nobody)).toBe(200);
}

export async function readiness(nobody: Client) {
  return (await nobody.send('GET', '/health/ready')).status;
}
