import { open, rename } from 'node:fs/promises';
import { dirname } from 'node:path';

export async function flushToDisk(path: string): Promise<void> {
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

/** Gives a finished file or folder its real name, in one step that a power cut cannot split or undo. */
export async function publish(draft: string, path: string): Promise<void> {
  await flushToDisk(draft);
  await rename(draft, path);
  await flushToDisk(dirname(path));
}
