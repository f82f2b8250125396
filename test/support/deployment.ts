import { Client } from './client.js';
import { createInstallation } from './installation.js';
import { startProcess } from './processes.js';
import { query } from './query.js';
import { solverFaults } from './solver-faults.js';

/** Real processes on one database of their own. Those still running are killed after the enclosing tests. */
export function useDeployment(create: () => Promise<{ env; remove }> = createInstallation) {
  const running = [];
  let installation;
  const deployment = {
    env: {} as Record<string, string>,
    solver: null as ReturnType<typeof solverFaults>,
    async start(args, env = {}) {
      const started = await startProcess(args, { ...deployment.env, ...env });
      running.push(started);
      return { ...started, nobody: new Client(started.url) };
    },
    sql: (text, parameters?) => query(deployment.env, text, parameters),
  };
  beforeAll(async () => {
    deployment.solver = solverFaults();
    installation = await create();
    deployment.env = {
      ...installation.env,
      ...deployment.solver.env,
      SOLVER_THREADS: '1',
      SOLVER_SECONDS: '60',
    };
  });
  afterEach(() => deployment.solver.clear());
  afterAll(async () => {
    await Promise.all(running.map(({ kill }) => kill('SIGKILL')));
    await installation.remove();
    deployment.solver.remove();
  });
  return deployment;
}

let dealsUsed = 0;

/** A game of a deal that this suite has not used, so that its hint needs a search. Two cells keep that short. */
export function freshGame(client) {
  return client.post('/v1/games', { variant: 'fastness', number: ++dealsUsed });
}

export function playAnyMove(client, { id, legalMoves, version }) {
  return client.post(`/v1/games/${id}/moves`, { ...legalMoves[0], expectedVersion: version });
}

/** The value of one line of Prometheus text, such as `name{label="value"}`. */
export function reading(text: string, series: string): number | undefined {
  const line = text.split('\n').find((each) => each.startsWith(`${series} `));
  return line && Number(line.slice(series.length));
}

/** Waits for the hint to end. */
export async function endOf(client, hint) {
  while (hint.status === 'queued' || hint.status === 'running') {
    hint = await client.get(`/v1/hints/${hint.id}?wait=25`);
  }
  return hint;
}
