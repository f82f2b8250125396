import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startProcess } from '../support/processes.js';

/** Starts the built server once. A failed test replaces its worker, which would otherwise start another. */
export default async function startServer() {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'castellan-'));
  const { url, kill } = await startProcess(['serve'], {
    PORT: '0',
    DATA_DIR,
    RATE_LIMITS: 'off',
    PAR_EFFORT_PERCENT: '1',
  });
  Object.assign(process.env, { CASTELLAN_URL: url, CASTELLAN_DATA_DIR: DATA_DIR });
  return async () => {
    await kill();
    await rm(DATA_DIR, { recursive: true });
  };
}
