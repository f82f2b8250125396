// The rules as plain functions, for the open games' solver, tests and benchmarks.
export * from './auto-complete.js';
export * from './auto-home.js';
export * from './board.js';
export * from './board-check.js';
export * from './board-text/format.js';
export * from './board-text/parse.js';
export * from './deal.js';
export * from './line.js';
export * from './moves.js';
export * from './rules.js';
export * from './variants.js';
