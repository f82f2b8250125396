import { boardSvg, cardShapes, RANKS, SUIT_LETTERS } from './index.js';

const board = {
  columns: [['KS', 'QH'], ['TD'], [], [], [], [], [], []],
  cells: ['9C', null],
  foundations: { clubs: 0, diamonds: 2, hearts: 13, spades: 0 },
};

test('draws the cells, the top of each foundation and the columns', () => {
  const drawn = [...boardSvg(board, 'Deal').matchAll(/data-card="(..)"/g)].map((match) => match[1]);
  expect(drawn).toEqual(['9C', '2D', 'KH', 'KS', 'QH', 'TD']);
});

test('keeps a title as text that XML can hold', () => {
  expect(boardSvg(board, '<b>&\u0000\ud800♠')).toContain('<title>&#60;b&#62;&#38;♠</title>');
});

test('gives each of the 52 cards its own face', () => {
  const faces = SUIT_LETTERS.flatMap((suit) => RANKS.split('').map((rank) => cardShapes(rank + suit)));
  expect(new Set(faces.map((face) => JSON.stringify(face))).size).toBe(52);
  expect(faces.flat().filter((shape) => !shape.d)).toEqual([]);
});
