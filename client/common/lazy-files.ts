/** The code that a page loads only when it is wanted. scripts/build-client.js makes a file of each. */
export const LAZY_FILES = {
  review: () => import('../widget/review/screen.js'),
  leaderboard: () => import('../leaderboard/view.js'),
  fr: () => import('./languages/fr.js'),
  de: () => import('./languages/de.js'),
  es: () => import('./languages/es.js'),
};
