import fc from 'fast-check';
import { numberedShuffle } from '../../cards/shuffle.js';
import { playStep } from '../play.js';
import { VARIANT_IDS, VARIANTS } from '../variants.js';

const CLASSICS = VARIANT_IDS.filter((id) => VARIANTS[id].hidesCards);
const dealOf = (rules, number = 1) => rules.deal(numberedShuffle(rules.deck, number));
const textOf = (id) => VARIANTS[id].writeText(dealOf(VARIANTS[id]));

test('writes face-down cards in brackets, and the next card of the stock first', () => {
  expect(textOf('klondike')).toMatch(
    /^Foundations: H-0 C-0 D-0 S-0\nStock: 4H AC .* 6H\nWaste:\n: QH\n: <7H> TS\n/,
  );
  expect(textOf('pyramid')).toMatch(/\nRedeals left: 2\nJD\n2D 9H\nJC 5D 7H\n/);
});

describe.each(CLASSICS)('%s', (id) => {
  const rules = VARIANTS[id];
  const games = fc
    .tuple(fc.integer({ min: 1, max: 1e6 }), fc.array(fc.nat(), { maxLength: 90, size: 'max' }))
    .map(([number, choices]) =>
      choices.reduce(
        (state, choice) => {
          const moves = rules.moves(rules.view(state));
          return moves.length > 0 ? playStep(rules, state, moves[choice % moves.length]).state : state;
        },
        dealOf(rules, number),
      ),
    );

  test('reads back what it writes of a game in play, however it is typed', () => {
    const property = fc.property(
      games.filter((state) => !rules.isWon(state)),
      (state) => {
        const text = rules.writeText(state);
        const typed = `My game\r\n${text
          .replace('Stock', 'Talon')
          .replace(/\bT(?=[CDHS]\b)/g, '10')
          .replaceAll('\n', '\r\n')
          .toLowerCase()}`;
        for (const form of [text, typed]) expect(rules.writeText(rules.readText(form).value)).toBe(text);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('reads one line as the deck in the order drawn', () => {
    expect(rules.readText(numberedShuffle(rules.deck, 1).join(' ')).value).toEqual(dealOf(rules));
  });

  test('refuses the text that a player is shown', () => {
    const shown = rules.writeText(rules.assume(rules.view(dealOf(rules))));
    expect(rules.readText(shown).error).toMatch(/names every card, and line \d+ has "\?\?"/);
  });
});

test('reads a deal of Golf in rows', () => {
  const { golf } = VARIANTS;
  const { columns, stock, waste } = dealOf(golf);
  const rows = columns[0].map((_, row) => columns.map((column) => column[row]).join(' '));
  const text = [...rows, `Waste: ${waste.join()}`, `Stock: ${stock.join()}`].join('\n');
  expect(golf.readText(text).value).toEqual(dealOf(golf));
});

test.each([
  ['klondike', ['<7H> TS', 'TS <7H>'], 'Column 2 has a face-down card on one that is face up.'],
  ['klondike', ['<7H>', '7H'], 'Write a face-down card in angle brackets'],
  ['klondike', ['4H ', ''], 'Missing from the board: 4H.'],
  ['klondike', ['Waste:', 'Waste: 4H'], '4H appears twice: line 2 and line 3.'],
  ['klondike', ['Waste:', 'Freecells: 4H'], 'no use for a Freecells line (line 3)'],
  ['spider-one-suit', [/Stock: ../, 'Stock: 2H'], "2H (line 2) is not in this variant's deck."],
  ['spider', ['Stock:', 'Stock: KS'], 'KS appears 3 times, and the deck has 2'],
  ['spider', [/Stock: (..)/, 'Waste: $1\nStock:'], 'This variant has no waste.'],
  ['pyramid', ['2D 9H', '2D'], 'Row 2 (line 5) should have 2 places.'],
  ['pyramid', ['left: 2', 'left: 3'], 'has 2 redeals, not 3'],
  ['pyramid', [/Stock: ../, 'Stock:'], 'do not pair up'],
  ['tripeaks', [/(Stock:) (..)(.*)/s, '$1$3$2'], 'A board has 4 rows'],
])('refuses a faulty board of %s with its cause (case %#)', (id, [found, typed], cause) => {
  expect(VARIANTS[id].readText(textOf(id).replace(found, typed)).error).toContain(cause);
});
