import { execFileSync } from 'node:child_process';

export default function prepare() {
  // Threads and child processes run the code in dist/, so it must be current even when Jest is run directly.
  execFileSync(process.execPath, ['scripts/setup.js'], { stdio: 'inherit' });
}
