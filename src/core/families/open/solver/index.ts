export { advise } from './advise.js';
export { explainMove } from './explain.js';
export { grade } from './grade.js';
export { lineUnderAutoHome } from './line/auto-home.js';
export { type Review, review, type ReviewedGame } from './review/review.js';
export { solve } from './solve.js';
export * from './types.js';
