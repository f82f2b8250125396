import { spawnSync } from 'node:child_process';
import { mean } from './figures.js';

export interface TimedRun {
  output: string;
  ms: number;
  megabytes: number;
}

// Bash times to the millisecond and sets the limit; GNU time reports the peak memory.
const SCRIPT = 'ulimit -c 0 -t "$0"; TIMEFORMAT="cpu %3U %3S"; time command time -f "peak %M" "$@"';
const CANNOT_RUN = [126, 127];

/** Runs a program until it ends or has used this many seconds of processor time. */
export function runTimed(command: string[], input: string, seconds: number): TimedRun {
  // Node's pipes are sockets, which bash takes for a remote login and answers by reading ~/.bashrc.
  const args = ['--norc', '-c', SCRIPT, String(seconds), ...command];
  const { stdout, stderr, status } = spawnSync('bash', args, {
    input,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
    maxBuffer: 2 ** 30,
  });
  const cpu = /^cpu (\S+) (\S+)$/m.exec(stderr);
  const peak = /^peak (\d+)$/m.exec(stderr);
  if (!cpu || !peak || CANNOT_RUN.includes(status ?? 0)) {
    throw new Error(`Cannot run ${command[0]}. The benchmark needs it, bash and GNU time.\n${stderr}`);
  }
  return { output: stdout, ms: (Number(cpu[1]) + Number(cpu[2])) * 1000, megabytes: Number(peak[1]) / 1024 };
}

/**
 * Runs a program on each board, and takes off its mean time on `trivial`, which needs no search. Starting can cost more
 * than solving, so it is timed all through the heat. A time may come out below 0, which keeps the total true.
 */
export function runNetOfStartUp<Board>(
  boards: Board[],
  trivial: Board,
  run: (board: Board) => TimedRun,
): TimedRun[] {
  const startUps: number[] = [];
  const runs = boards.map((board) => {
    startUps.push(run(trivial).ms);
    return run(board);
  });
  const startUp = mean(startUps);
  return runs.map((each) => ({ ...each, ms: each.ms - startUp }));
}
