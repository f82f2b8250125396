import type { LAZY_FILES } from './lazy-files.js';

export type LazyName = keyof typeof LAZY_FILES;
export type LazyFile<Name extends LazyName> = Awaited<ReturnType<(typeof LAZY_FILES)[Name]>>;

/** The server has been upgraded since this page loaded its script, and no longer has that script's files. */
export class OutdatedScript extends Error {}

let source: (name: LazyName, server: string) => Promise<unknown>;

/** embed.js gets its lazy files from the server, and the package leaves them to the site's bundler. */
export function setLazySource(load: typeof source): void {
  source = load;
}

/** `server` is Castellan's address, with no slash at its end. */
export const loadLazy = <Name extends LazyName>(name: Name, server: string): Promise<LazyFile<Name>> =>
  source(name, server) as Promise<LazyFile<Name>>;
