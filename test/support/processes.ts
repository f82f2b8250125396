import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

/** A test's process does not live long enough to repay optimising any but its hottest code. */
const QUICK_START = ['--wasm-tiering-budget=2000000000'];
// Later versions refuse to start with this flag.
if (process.version.startsWith('v20.')) QUICK_START.push('--interrupt-budget=2000000');
const MAIN = [...QUICK_START, 'dist/src/cli/main.js'];

/** Runs a command of the built CLI to its end. */
export function castellan(args, env = {}): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [...MAIN, ...args], { env }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
  });
}

/** Starts `castellan serve` or `castellan worker`, and resolves once it is ready. `log` gathers its lines. */
export async function startProcess(args, env) {
  const child = spawn(process.execPath, [...MAIN, ...args], { env: { ...env, LOG_LEVEL: 'info' } });
  const exited = once(child, 'close').then(([code]) => code);
  const log = [];
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));

  const { url } = await new Promise<any>((resolve, reject) => {
    void exited.then((code) =>
      reject(new Error(`castellan ${args.join(' ')} exited with ${code}: ${stderr}`)),
    );
    createInterface(child.stdout).on('line', (line) => {
      // A line may be cut short by a kill.
      const entry = line.endsWith('}') ? JSON.parse(line) : {};
      log.push(entry);
      if (entry.msg?.includes(' is ready')) resolve(entry);
    });
  });
  /** Resolves to the exit code. */
  const kill = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  return { url, pid: child.pid, log, kill };
}

/** Polls until `read` gives something truthy, and returns that. */
export async function eventually(read, { attempts = 1000 } = {}) {
  for (let attempt = 0; attempt < attempts; attempt++) {
    const value = await read();
    if (value) return value;
    await sleep(100);
  }
  throw new Error(`Never came true: ${read}`);
}
