import fc from 'fast-check';
import {
  apply,
  decodeBoardText,
  formatBoard,
  isWon,
  legalMoves,
  MAX_BOARD_TEXT_LENGTH,
  MAX_DEAL_NUMBER,
  numberedDeal,
  parseBoard,
  VARIANT_IDS,
  VARIANTS,
} from './index.js';

const streets = VARIANTS['streets-and-alleys'];
const board = numberedDeal(streets, 1);
const plain = board.columns.map((column) => column.join(' ')).join('\n');
const CARD = /\b([A2-9TJQK])([CDHS])\b/g;

const withSuits = (signs) => plain.replace(CARD, (_, rank, suit) => rank + signs['CDHS'.indexOf(suit)]);
const errorOf = (text, rules = streets) => parseBoard(rules, text).error;

test('writes what fc-solve reads', () => {
  const text = formatBoard({
    columns: [['KS', 'QD'], [], [], [], [], [], [], []],
    cells: [null, 'KD'],
    foundations: { clubs: 0, diamonds: 10, hearts: 1, spades: 12 },
  });
  expect(text).toBe(`Foundations: H-A C-0 D-T S-Q\nFreecells: - KD\n: KS QD\n${':\n'.repeat(7)}`);
});

test.each([
  ['no final newline', plain],
  ['a final newline', `${plain}\n`],
  ['leading colons', plain.replace(/^/gm, ': ')],
  [
    'numbered columns',
    plain
      .split('\n')
      .map((line, index) => `${index + 1}: ${line}`)
      .join('\n'),
  ],
  ['10 for T', plain.replaceAll('T', '10')],
  ['lower case', plain.toLowerCase()],
  ['suit signs', withSuits(['♣', '♦', '♥', '♠'])],
  ['outlined signs', withSuits(['♧', '♢', '♡', '♤'])],
  ['emoji', withSuits(['♣️', '♦️', '♥️', '♠️'])],
  ['suit before rank', plain.replace(CARD, '$2$1').replaceAll('T', '10')],
  ['tabs', plain.replaceAll(' ', '\t')],
  ['commas', plain.replaceAll(' ', ', ')],
  ['semicolons', plain.replaceAll(' ', ';')],
  ['no-break spaces', plain.replaceAll(' ', '\u00A0')],
  ['CRLF', plain.replaceAll('\n', '\r\n')],
  ['CR', plain.replaceAll('\n', '\r')],
  ['a byte order mark', `\uFEFF${plain}`],
  ['blank lines', `\n\n${plain.replaceAll('\n', '\n \n')}\n\n`],
  ['comments', `# AS KD are hard to reach\n${plain.replaceAll('\n', ' # 2C\n')}`],
  ['a Markdown fence', ['```text', plain, '```'].join('\n')],
  ['a title', `Streets and Alleys, deal 1\n${plain}`],
  ['a title that starts like a Freecells line', `FreeCell deal 1\n${plain}`],
  ['empty foundations and cells', `Foundations: H-0 C-0 D-0 S-0\nFreecells: - -\n${plain}`],
])('reads a board with %s', (_, text) => {
  expect(parseBoard(streets, text)).toEqual({ ok: true, value: board });
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16LE', (text) => Buffer.from(text, 'utf16le')],
  ['UTF-16BE', (text) => Buffer.from(text, 'utf16le').swap16()],
])('decodes %s with or without a byte order mark', (_, encode) => {
  const signs = withSuits(['♣', '♦', '♥', '♠']);
  for (const text of [plain, signs, `\uFEFF${signs}`, `一番\n${plain}`]) {
    expect(parseBoard(streets, decodeBoardText(encode(text)))).toEqual({ ok: true, value: board });
  }
});

test('needs no Foundations line where the Aces start at home', () => {
  const rules = VARIANTS['beleaguered-castle'];
  const dealt = numberedDeal(rules, 1);
  expect(parseBoard(rules, formatBoard(dealt).replace(/^Foundations.*\n/, '')).value).toEqual(dealt);
});

test.each([
  ['a missing card', plain.replace('JD ', ''), 'Missing from the board: JD.'],
  ['a doubled card', `${plain} JD`, 'JD appears twice: line 1 and line 8.'],
  ['a card that is home too', `Foundations: S-A\n${plain}`, 'AS appears twice: its foundation and line 7.'],
  ['an unreadable card', `\n${plain.replace('4C', '4X')}`, '"4X" (line 2) is not a card.'],
  ['an unreadable foundation', `Foundations: H-14\n${plain}`, '"H-14" (line 1) is not a foundation.'],
  ['a foundation given twice', `Foundations: H-0 H-0\n${plain}`, 'hearts foundation is given twice (line 1)'],
  ['two Foundations lines', `Foundations:\nFoundations:\n${plain}`, 'second Foundations line (line 2)'],
  [
    'a cell that the variant lacks',
    `Freecells: JD\n${plain.replace('JD ', '')}`,
    'Too many free cells (line 1)',
  ],
  ['seven columns', plain.replace('\n', ' '), 'A board has 8 columns, not 7.'],
  ['nine columns', `${plain}\n:`, 'A board has 8 columns, not 9.'],
  ['too much text', plain.padEnd(MAX_BOARD_TEXT_LENGTH + 1), 'at most 16384 characters'],
])('refuses %s, and says so', (_, text, message) => {
  expect(errorOf(text)).toContain(message);
});

test.each(['', '\n\n', '# nothing', ':\n'.repeat(8), `Foundations: H-K C-K D-K S-K\n${':\n'.repeat(8)}`])(
  'refuses the empty board %j',
  (text) => {
    expect(errorOf(text)).toMatch(/^The board is empty/);
  },
);

describe('for any game in play', () => {
  const games = fc
    .tuple(
      fc.constantFrom(...VARIANT_IDS),
      fc.integer({ min: 1, max: MAX_DEAL_NUMBER }),
      fc.array(fc.nat(), { maxLength: 80, size: 'max' }),
    )
    .map(([variant, number, choices]) => {
      const rules = VARIANTS[variant];
      const reached = choices.reduce(
        (current, choice) => {
          const moves = legalMoves(rules, current);
          return moves.length > 0 ? apply(current, moves[choice % moves.length]) : current;
        },
        numberedDeal(rules, number),
      );
      return { rules, reached };
    })
    .filter(({ reached }) => !isWon(reached));

  test('what is written reads back, with or without its final newline', () => {
    const property = fc.property(games, ({ rules, reached }) => {
      const text = formatBoard(reached);
      for (const form of [text, text.trimEnd()]) expect(parseBoard(rules, form).value).toEqual(reached);
    });
    fc.assert(property, { seed: 1 });
  });

  test('text with a character missing is refused or read as the same board', () => {
    const property = fc.property(games, fc.nat(), ({ rules, reached }, choice) => {
      const text = formatBoard(reached);
      const at = choice % text.length;
      const parsed = parseBoard(rules, text.slice(0, at) + text.slice(at + 1));
      if (parsed.ok) expect(parsed.value).toEqual(reached);
      else expect(parsed.error).toMatch(/\.$/);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
