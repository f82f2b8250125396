// A data directory's lock is the folder `lock/` with its owner's listening socket in it. The kernel stops
// the listening when the owner dies, however it dies, so a stale lock is one that refuses a connection.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { basename, dirname, join } from 'node:path';

/** macOS allows 103 bytes and Linux 107; Node cuts a longer path short without a word. */
const MAX_SOCKET_PATH_BYTES = 100;

export const DIRECTORY_IN_USE = 'DIRECTORY_IN_USE';

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException).code ?? '');
}

/** Calls `use` with an address for the socket at `path`, which holds until `use` returns. */
export function withSocketAddress<T>(path: string, use: (address: string) => T): T {
  if (Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES) return use(path);
  // Not os.tmpdir(), which may be too long as well.
  const shortcut = mkdtempSync('/tmp/castellan-');
  try {
    symlinkSync(dirname(path), join(shortcut, 'to'));
    return use(join(shortcut, 'to', basename(path)));
  } finally {
    rmSync(shortcut, { recursive: true });
  }
}

/** The socket of the directory's last owner, who may be dead. */
export function ownerSocketPath(dataDir: string): string | undefined {
  try {
    const name = readdirSync(join(dataDir, 'lock')).find((entry) => entry.endsWith('.sock'));
    return name && join(dataDir, 'lock', name);
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR')) return undefined;
    throw error;
  }
}

/** A connection to the socket at `path`, or undefined if nothing listens there. */
export async function connectIfAlive(path: string): Promise<Socket | undefined> {
  const socket = withSocketAddress(path, (address) => connect(address));
  try {
    await once(socket, 'connect');
    return socket.on('error', () => socket.destroy());
  } catch (error) {
    if (hasCode(error, 'ECONNREFUSED', 'ENOENT')) return undefined;
    throw error;
  }
}

/** Takes the lock, and hands `onConnection` whoever connects to its socket. Returns the way to release it. */
export async function lockDirectory(
  dataDir: string,
  onConnection: (socket: Socket) => void,
): Promise<() => void> {
  const name = `${randomBytes(6).toString('hex')}.sock`;
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // mkdtemp's folder is open to this user alone, and that guards the socket too.
  const claim = mkdtempSync(join(dataDir, 'lock-'));
  const server = createServer(onConnection);
  try {
    withSocketAddress(join(claim, name), (path) => server.listen({ path, exclusive: true }));
    await once(server, 'listening');
    while (!moveIntoPlace(claim, join(dataDir, 'lock'))) await clearStaleLock(dataDir);
  } catch (error) {
    server.close();
    rmSync(claim, { recursive: true, force: true });
    throw error;
  }
  return () => {
    rmSync(join(dataDir, 'lock', name), { force: true });
    server.close();
  };
}

/** A folder can be renamed only over a missing or empty one, so of any number of rivals one succeeds. */
function moveIntoPlace(claim: string, lock: string): boolean {
  try {
    renameSync(claim, lock);
    return true;
  } catch (error) {
    if (hasCode(error, 'ENOTEMPTY', 'EEXIST')) return false;
    throw error;
  }
}

async function clearStaleLock(dataDir: string): Promise<void> {
  for (const name of readdirSync(join(dataDir, 'lock'))) {
    const path = join(dataDir, 'lock', name);
    if (!name.endsWith('.sock')) throw new Error(`${path} is not Castellan's, and is in the way.`);
    const owner = await connectIfAlive(path);
    if (owner) {
      owner.destroy();
      const message = 'another Castellan process is using it. Stop that one, or choose another DATA_DIR.';
      throw Object.assign(new Error(message), { code: DIRECTORY_IN_USE });
    }
    // No two owners' sockets share a name, so this cannot remove that of a rival who has just won.
    rmSync(path, { force: true });
  }
}
