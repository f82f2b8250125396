import { readFileSync } from 'node:fs';
import { apply, legalMoves, numberedDeal, VARIANTS } from './engine.js';

const layouts = JSON.parse(readFileSync('test/fixtures/layouts.json', 'utf8'));
const perftCases = readFileSync('test/fixtures/perft.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

function countSequences(rules, board, length) {
  const moves = legalMoves(rules, board);
  if (length === 1) return moves.length;
  return moves.reduce((sum, move) => sum + countSequences(rules, apply(board, move), length - 1), 0);
}

test.each(layouts)('deals $variant number $number', ({ variant, number, board }) => {
  expect(numberedDeal(VARIANTS[variant], number)).toEqual(board);
});

test.each(perftCases)('counts move sequences in $variant case $#', ({ variant, board, counts }) => {
  expect([1, 2, 3].map((length) => countSequences(VARIANTS[variant], board, length))).toEqual(counts);
});
