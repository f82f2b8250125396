import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

type Task = 'advise' | 'appraise';

/** Holds or breaks the searches of processes that are started with `env`, however fast the solver is. */
export function solverFaults() {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-faults-'));
  const preload = JSON.stringify(resolve('test/support/solver-preload.cjs'));
  return {
    env: { SOLVER_FAULTS_DIR: folder, NODE_OPTIONS: `--require ${preload}` },
    /** From now on, searches wait, throw, or fill their thread's heap. */
    inject(fault: 'hold' | 'throw' | 'exhaust', task: Task) {
      rmSync(join(folder, `started-${task}`), { force: true });
      writeFileSync(join(folder, `${fault}-${task}`), '');
    },
    /** The process id of each search that has started since the last `inject`. */
    started(task: Task): number[] {
      const path = join(folder, `started-${task}`);
      return existsSync(path) ? (readFileSync(path, 'utf8').match(/\d+/g) ?? []).map(Number) : [];
    },
    clear: () => readdirSync(folder).forEach((name) => rmSync(join(folder, name))),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
