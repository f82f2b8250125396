import { VARIANT_IDS, VARIANTS } from '../families/variants.js';
import { boardSvg, cardShapes, RANKS, SUIT_LETTERS } from './index.js';

const { piles } = VARIANTS.fastness;
const board = {
  faceDown: Array(8).fill(0),
  columns: [['KS', 'QH'], ['TD'], [], [], [], [], [], []],
  cells: ['9C', null],
  foundations: { clubs: 0, diamonds: 2, hearts: 13, spades: 0 },
};

test('draws the cells, the top of each foundation and the columns', () => {
  const drawn = [...boardSvg(piles, board, 'Deal').matchAll(/data-card="(..)"/g)].map((match) => match[1]);
  expect(drawn).toEqual(['9C', '2D', 'KH', 'KS', 'QH', 'TD']);
});

test('keeps a title as text that XML can hold', () => {
  expect(boardSvg(piles, board, '<b>&\u0000\ud800♠')).toContain('<title>&#60;b&#62;&#38;♠</title>');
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
  const colours = boardSvg(piles, { ...board, cells: ['JC', 'AS'] }, 'Deal', 'print').match(/(?<=")#\w+/g);
  expect(new Set(colours)).toEqual(new Set(['#fff', '#000', '#c00']));
});

test.each(VARIANT_IDS)('draws the face-up cards of %s, and backs for the others', (id) => {
  const rules = VARIANTS[id];
  const dealt = rules.view(rules.deal(rules.deck));
  const svg = boardSvg(rules.piles, dealt, id);
  const drawn = [...svg.matchAll(/data-card="(..)"/g)].map(([, card]) => card);
  const shown = [dealt.columns, dealt.cells, dealt.stockTop, dealt.waste].flat(2).filter(Boolean);
  const homes = Object.values(dealt.foundations).filter(Boolean).length;
  expect(drawn).toEqual(expect.arrayContaining(shown));
  expect(drawn).toHaveLength(shown.length + homes);
  const backs = dealt.faceDown.reduce(
    (sum, count) => sum + count,
    Number(dealt.stock > 0 && !dealt.stockTop),
  );
  expect(svg.split('data-face-down').length - 1).toBe(backs);
});

test('labels the cells and the columns in the print theme', () => {
  const labels = [...boardSvg(piles, board, 'Deal', 'print').matchAll(/>(\w)<\/text>/g)];
  expect(labels.map(([, label]) => label).join('')).toBe('ab12345678');
});
