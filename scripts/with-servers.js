// Runs a command beside a throw-away Postgres (TEST_DATABASE_URL) and, with --redis, Redis (TEST_REDIS_URL).
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { fileURLToPath } from 'node:url';

const withRedis = process.argv[2] === '--redis';
const [command, ...args] = process.argv.slice(withRedis ? 3 : 2);
if (!command || command.startsWith('-')) {
  console.error('Usage: node scripts/with-servers.js [--redis] COMMAND…');
  process.exit(2);
}

const setupScript = fileURLToPath(new URL('setup.js', import.meta.url));
const setup = spawnSync(process.execPath, [setupScript], { stdio: 'inherit' });
if (setup.status !== 0) process.exit(setup.status ?? 1);
const { startPostgres, startRedis } = await import('../dist/bench/servers.js');

let postgres, redis;
try {
  postgres = await startPostgres();
  if (withRedis) redis = await startRedis();

  const env = { ...process.env, TEST_DATABASE_URL: postgres.url, TEST_REDIS_URL: redis?.url };
  const child = spawn(command, args, { stdio: 'inherit', env });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  const [code, signal] = await once(child, 'exit');
  process.exitCode = code ?? 128 + constants.signals[signal];
} catch (error) {
  console.error(`Cannot run ${command}: ${error.message}`);
  process.exitCode = 1;
} finally {
  await Promise.all([postgres?.stop(), redis?.stop()]);
}
