import { CastellanError } from '../sdk/index.js';
import { defineLeaderboardOnDemand } from '../leaderboard/on-demand.js';
import { registerGame } from './element.js';

// Known only while the script first runs. A module script has no `currentScript`, so it is looked for.
const script = document.currentScript ?? document.querySelector('script[src*="embed.js"]');
const server = script instanceof HTMLScriptElement && script.src ? new URL('.', script.src).href : undefined;

let failures = 0;

registerGame(server, (from) =>
  // A browser remembers a failed import, so each new try needs another address.
  import(`${from}/review.js${failures ? `?try=${failures}` : ''}`).catch((cause: unknown) => {
    failures++;
    throw new CastellanError('NETWORK_ERROR', `${from}/review.js could not be loaded.`, { cause });
  }),
);
defineLeaderboardOnDemand(server);
