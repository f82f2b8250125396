import { type LoadView, registerLeaderboard } from './element.js';

/** For embed.js: the leaderboard's code comes from beside that script, when it is first needed. */
export function defineLeaderboardOnDemand(server = `${location.origin}/`): void {
  let loading: ReturnType<LoadView> | undefined;
  let failures = 0;
  registerLeaderboard(server, () => {
    // A browser remembers a failed import, so each new try needs another address.
    loading ??= import(`${server}leaderboard.js${failures ? `?try=${failures}` : ''}`).catch(
      (error: unknown) => {
        loading = undefined;
        failures++;
        throw error;
      },
    );
    return loading;
  });
}
