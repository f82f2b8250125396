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

test('prints as many pips as the rank, besides the one in the index', () => {
  const [, sign] = cardShapes('AH');
  const counts = '23456789T'.split('').map((rank) => cardShapes(`${rank}H`).filter(({ d }) => d === sign.d));
  expect(counts.map(({ length }) => length - 1)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test('uses only black, red and white in the print theme', () => {
  const colours = boardSvg({ ...board, cells: ['JC', 'AS'] }, 'Deal', 'print').match(/(?<=")#\w+/g);
  expect(new Set(colours)).toEqual(new Set(['#fff', '#000', '#c00']));
});
