// Throw-away Postgres and Redis servers, for the benchmarks, the fault tests and CI.
import { type ChildProcess, execFile, execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

export interface ThrowAwayServer {
  url: string;
  /** Stops the server for good and removes its files. */
  stop(): Promise<void>;
  /** Stops the server abruptly, as a crash would. */
  halt(): Promise<void>;
  /** Starts a halted server on the same port: Postgres recovers its data, and Redis comes back empty. */
  resume(): Promise<void>;
  /** Halts and resumes. */
  restart(): Promise<void>;
  /** Suspends the server's processes: connections stay open, and nothing answers. Returns the way to thaw it. */
  freeze(): () => void;
}

export interface Recipe {
  program: string;
  user?: { uid: number; gid: number };
  haltSignal: 'SIGQUIT' | 'SIGKILL' | 'SIGTERM';
  readyLine: RegExp;
  prepare?(folder: string): Promise<unknown>;
  args(folder: string, port: number): string[];
  url(port: number): string;
}

const DEBIAN_POSTGRES = '/usr/lib/postgresql';
const START_TIMEOUT_MS = 60_000;

export async function startPostgres(): Promise<ThrowAwayServer> {
  const initdb = postgresProgram('initdb');
  const password = randomBytes(12).toString('hex');
  const user = postgresUser();
  const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'max_connections=300'];
  return start({
    program: postgresProgram('postgres'),
    user,
    // An immediate shutdown: no checkpoint, and unlike SIGKILL it leaves no backend behind.
    haltSignal: 'SIGQUIT',
    readyLine: /ready to accept connections/,
    prepare(folder) {
      fs.writeFileSync(join(folder, 'password'), password);
      if (user) fs.chownSync(join(folder, 'password'), user.uid, user.gid);
      const access = ['--username=postgres', '--pwfile=password', '--auth=scram-sha-256'];
      const args = ['--pgdata=data', '--encoding=UTF8', '--locale=C.UTF-8', '--no-sync', ...access];
      return promisify(execFile)(initdb, args, { cwd: folder, ...user });
    },
    args: (folder, port) => ['-D', join(folder, 'data'), '-p', `${port}`, ...settings.map((s) => `--${s}`)],
    url: (port) => `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
  });
}

export async function startRedis(moreArgs: string[] = []): Promise<ThrowAwayServer> {
  return start({
    program: findProgram('redis-server', 'redis-server'),
    haltSignal: 'SIGKILL',
    readyLine: /Ready to accept connections/,
    args: (_folder, port) => [
      '--bind',
      '127.0.0.1',
      '--port',
      `${port}`,
      '--save',
      '',
      '--appendonly',
      'no',
      ...moreArgs,
    ],
    url: (port) => `redis://127.0.0.1:${port}`,
  });
}

/** The path of `psql`, `initdb` and the like: Debian's newest, or else the one on the PATH. */
export function postgresProgram(name: string): string {
  const versions = fs.existsSync(DEBIAN_POSTGRES) ? fs.readdirSync(DEBIAN_POSTGRES) : [];
  const folders = versions.sort((a, b) => +b - +a).map((version) => join(DEBIAN_POSTGRES, version, 'bin'));
  return findProgram(name, 'postgresql', folders);
}

export function findProgram(name: string, debianPackage: string, preferred: string[] = []): string {
  const folders = [...preferred, ...(process.env.PATH ?? '').split(delimiter)];
  const path = folders.map((folder) => join(folder, name)).find((candidate) => fs.existsSync(candidate));
  if (!path) throw new Error(`${name} is not installed. On Debian: apt-get install ${debianPackage}`);
  return path;
}

/** Postgres and PgBouncer refuse to run as root. */
export function postgresUser(): Recipe['user'] {
  return process.getuid?.() === 0 ? { uid: postgresId('-u'), gid: postgresId('-g') } : undefined;
}

function postgresId(flag: '-u' | '-g'): number {
  return Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
}

export async function start(recipe: Recipe): Promise<ThrowAwayServer> {
  const folder = fs.mkdtempSync(join(tmpdir(), 'castellan-server-'));
  if (recipe.user) fs.chownSync(folder, recipe.user.uid, recipe.user.gid);
  const janitor = startJanitor(folder, recipe.haltSignal);
  const port = await freePort();
  let server: ChildProcess | undefined;
  let frozen: number[] = [];
  const thaw = (): void => signalAll(frozen.splice(0), 'SIGCONT');

  async function halt(): Promise<void> {
    thaw();
    if (server && isRunning(server)) {
      server.ref();
      server.kill(recipe.haltSignal);
      await once(server, 'exit');
    }
  }

  async function resume(): Promise<void> {
    if (server && isRunning(server)) return;
    const log = join(folder, 'log');
    const output = fs.openSync(log, 'w');
    server = spawn(recipe.program, recipe.args(folder, port), {
      cwd: folder,
      stdio: ['ignore', output, output],
      ...recipe.user,
    });
    fs.closeSync(output);
    await once(server, 'spawn');
    fs.writeFileSync(join(folder, 'pid'), `${server.pid}`);
    server.once('exit', () => fs.rmSync(join(folder, 'pid'), { force: true })).unref();

    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!recipe.readyLine.test(fs.readFileSync(log, 'utf8'))) {
      if (!isRunning(server) || Date.now() > deadline) {
        throw new Error(`${recipe.program} did not start:\n${fs.readFileSync(log, 'utf8')}`);
      }
      await sleep(20);
    }
  }

  function freeze(): () => void {
    const { pid } = server!;
    // The parent first, so that it starts no child that the list would miss.
    signalAll([pid!], 'SIGSTOP');
    const children = spawnSync('pgrep', ['-P', `${pid}`], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? [];
    frozen = [pid!, ...children.map(Number)];
    signalAll(frozen, 'SIGSTOP');
    return thaw;
  }

  async function stop(): Promise<void> {
    await halt();
    if (!isRunning(janitor)) return;
    janitor.ref();
    janitor.stdin!.end();
    await once(janitor, 'exit');
  }

  try {
    await recipe.prepare?.(folder);
    await resume();
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: recipe.url(port), stop, halt, resume, freeze, restart: () => halt().then(resume) };
}

/** Cleans up when its input closes, and so even if this process is killed before it can call `stop`. */
function startJanitor(folder: string, signal: string): ChildProcess {
  const script = 'read _; [ -f "$1/pid" ] && kill -s "$2" "$(cat "$1/pid")" && sleep 1; rm -rf "$1"';
  const janitor = spawn('/bin/sh', ['-c', script, 'janitor', folder, signal.replace('SIG', '')], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  janitor.unref();
  return janitor;
}

function signalAll(pids: number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  }
}

function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}

/** Below the range that the system hands out, so that no other socket is given it during a halt. */
export async function freePort(): Promise<number> {
  const port = randomInt(15_000, 32_000);
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(probe.close(), 'close');
  return port;
}
