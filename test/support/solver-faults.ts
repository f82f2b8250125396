import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { VariantId } from '../../src/core/families/variants.js';
import type { TaskName } from '../../src/modules/jobs/solver/tasks.js';

/** The searches of one task, or of one variant. */
type Task = TaskName | VariantId;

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
    /** Lets held searches go on. Unlike `clear`, it keeps the list of those that started. */
    release: (task: Task) => rmSync(join(folder, `hold-${task}`)),
    /** The input of each search that has started since the last `clear`. */
    inputs: (task: Task) =>
      readFileSync(join(folder, `inputs-${task}`), 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    clear: () => readdirSync(folder).forEach((name) => rmSync(join(folder, name))),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
