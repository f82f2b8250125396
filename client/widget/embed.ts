import { CastellanError } from '../sdk/index.js';
import { type LazyName, OutdatedScript, setLazySource } from '../common/lazy.js';
import { registerLeaderboard } from '../leaderboard/element.js';
import { registerGame } from './element.js';

/** Set by the build. Its name is a hash of the files in it, so this script never meets another version's. */
declare const LAZY_FOLDER: string;

// Known only while the script first runs. A module script has no `currentScript`, so it is looked for.
const script = document.currentScript ?? document.querySelector('script[src*="embed.js"]');
const home = script instanceof HTMLScriptElement && script.src ? new URL('.', script.src).href : undefined;

const failures: Partial<Record<LazyName, number>> = {};

/** Asking also renews the browser's copy, so that a reload of the page gets the new script. */
async function isOutdated(server: string): Promise<boolean> {
  const response = await fetch(`${server}/embed.js`, { cache: 'reload' });
  return response.ok && !(await response.text()).includes(LAZY_FOLDER);
}

setLazySource(async (name, server) => {
  const url = `${server}/${LAZY_FOLDER}/${name}.js`;
  try {
    // A browser remembers a failed import, so each new try needs another address.
    return await import(failures[name] ? `${url}?try=${failures[name]}` : url);
  } catch (cause) {
    failures[name] = (failures[name] ?? 0) + 1;
    if (await isOutdated(server).catch(() => false))
      throw new OutdatedScript('Castellan has been upgraded since this page loaded embed.js.');
    throw new CastellanError('NETWORK_ERROR', `${url} could not be loaded.`, { cause });
  }
});
registerGame(home);
registerLeaderboard(home);
