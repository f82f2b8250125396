import type { LAZY_FILES } from './lazy-files.js';

export type LazyName = keyof typeof LAZY_FILES;
export type LazyFile<Name extends LazyName> = Awaited<ReturnType<(typeof LAZY_FILES)[Name]>>;

/** The server has been upgraded since this page loaded its script, and no longer has that script's files. */
export class OutdatedScript extends Error {}

let source: (name: LazyName) => Promise<unknown>;

/** embed.js gets its lazy files from the server, and the package leaves them to the site's bundler. */
export function setLazySource(load: typeof source): void {
  source = load;
}

export const loadLazy = <Name extends LazyName>(name: Name): Promise<LazyFile<Name>> =>
  source(name) as Promise<LazyFile<Name>>;
