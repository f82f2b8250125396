/* oxlint-disable typescript/explicit-module-boundary-types -- Each type would only repeat its path. */

/** The code that a page loads only when it is wanted. scripts/build-client.js makes a file of each. */
export const LAZY_FILES = {
  playing: () => import('../widget/state/playing.js'),
  open: () => import('../../src/core/families/open/index.js'),
  klondike: () => import('../../src/core/families/klondike/index.js'),
  spider: () => import('../../src/core/families/spider/index.js'),
  pyramid: () => import('../../src/core/families/pyramid/index.js'),
  golf: () => import('../../src/core/families/golf/index.js'),
  contest: () => import('../widget/contest/index.js'),
  review: () => import('../widget/review/screen.js'),
  leaderboard: () => import('../leaderboard/view.js'),
  fr: () => import('./languages/fr.js'),
  de: () => import('./languages/de.js'),
  es: () => import('./languages/es.js'),
};
