// The entry of the thread that owns a data directory: it holds the lock, runs PGlite and serves the socket.
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { lockDirectory } from '../lock.js';
import type { FromThread, ThreadSettings, ToThread } from '../messages.js';
import { startCluster } from './cluster.js';
import { Disk } from './disk.js';
import { Multiplexer } from './multiplexer.js';
import { Backend } from './backend.js';

const CHECKPOINTS_PER_VACUUM = 5;

const { dataDir, stallLimitMs, maintenanceIntervalMs } = workerData as ThreadSettings;
const tell = (message: FromThread): void => parentPort!.postMessage(message);

/** Ends this thread alone, at once: Postgres recovers from its log the next time, as after any crash. */
function fail(error: NodeJS.ErrnoException): never {
  tell({ type: 'failed', message: error.message ?? String(error), code: error.code });
  process.exit(1);
}

/** PGlite has no background processes, so without this its log and its tables grow without bound. */
async function maintainForever(multiplexer: Multiplexer, backend: Backend, disk: Disk): Promise<never> {
  const maintain = (sql: string): Promise<void> =>
    multiplexer.inTurn(async () => {
      // Postgres panics if a checkpoint finds no room.
      if (disk.isFull()) return;
      await backend.setReadOnly(false);
      await backend.execute(sql);
    });
  for (let round = 0; ; round++) {
    await sleep(maintenanceIntervalMs);
    if (round % CHECKPOINTS_PER_VACUUM === 0) await maintain('VACUUM ANALYZE');
    await maintain('CHECKPOINT');
  }
}

async function main(): Promise<void> {
  // Clients that come while Postgres is starting are kept waiting, unread.
  const earlyClients: Socket[] = [];
  let accept = (socket: Socket): unknown => earlyClients.push(socket);
  const unlock = await lockDirectory(dataDir, (socket) => accept(socket.on('error', () => socket.destroy())));

  const backend = await Backend.start(await startCluster(dataDir, fail));
  const disk = new Disk(dataDir, (reason) => tell({ type: 'diskFull', reason }));
  const multiplexer = new Multiplexer(backend, disk, stallLimitMs, fail);
  accept = (socket) => multiplexer.accept(socket);
  earlyClients.forEach(accept);
  maintainForever(multiplexer, backend, disk).catch(fail);

  async function close(graceMs: number): Promise<void> {
    const deadline = Date.now() + graceMs;
    while (multiplexer.connectionCount > 0 && Date.now() < deadline) await sleep(10);
    accept = (socket) => socket.destroy();
    multiplexer.disconnectAll();
    await multiplexer.inTurn(async () => {
      // Closing runs a checkpoint. Without one, the next start recovers from the log.
      if (!disk.isFull()) await backend.close();
      unlock();
      process.exit(0);
    });
  }

  parentPort!.on('message', (message: ToThread) => {
    if (message.type === 'heartbeat') multiplexer.heartbeat(message.sentAt);
    else close(message.graceMs).catch(fail);
  });
  tell({ type: 'ready' });
}

main().catch(fail);
