import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { endgame } from '../../../../../test/support/boards.js';
import { MAX_DEAL_NUMBER } from '../../../cards/shuffle.js';
import { MAX_BOARD_TEXT_LENGTH } from '../../../text/read.js';
import {
  apply,
  formatBoard,
  isWon,
  legalMoves,
  numberedDeal,
  parseBoard,
  VARIANT_IDS,
  VARIANTS,
} from '../engine.js';

const streets = VARIANTS['streets-and-alleys'];
const board = numberedDeal(streets, 1);
const plain = board.columns.map((column) => column.join(' ')).join('\n');
const CARD = /\b([A2-9TJQK])([CDHS])\b/g;

const withSuits = (signs) => plain.replace(CARD, (_, rank, suit) => rank + signs['CDHS'.indexOf(suit)]);
const fixture = (name) => readFileSync(`test/fixtures/boards/${name}`, 'utf8');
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
  ['1 for A', plain.replaceAll('A', '1')],
  ['rules above and below', `=====\n${plain}\n- - - - -`],
  ['a rule of pairs', `--  --  --\n${plain}`],
  ['its number for a title', `24:\n${plain}`],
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
  ['JSON', fixture('solvitaire.json'), 'This is JSON, not board text.'],
  ['a stock', `Stock: JD\n${plain.replace('JD ', '')}`, 'no use for a Stock line (line 1)'],
  ['a deck that lacks a card', plain.replace('JD ', '').replaceAll('\n', ' '), /whole deck.*Missing.*JD/],
  ['too much text', plain.padEnd(MAX_BOARD_TEXT_LENGTH + 1), 'at most 16384 characters'],
])('refuses %s, and says so', (_, text, message) => {
  expect(errorOf(text)).toMatch(message);
});

test.each(['', '\n\n', '# nothing', ':\n'.repeat(8), `Foundations: H-K C-K D-K S-K\n${':\n'.repeat(8)}`])(
  'refuses the empty board %j',
  (text) => {
    expect(errorOf(text)).toMatch(/^The board is empty/);
  },
);

const rowsOf = ({ columns }, write) =>
  Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, row) =>
    write(columns.map((column) => column[row])).trimEnd(),
  ).join('\n');
const headOf = (position) => formatBoard(position).replace(/^:.*\n/gm, '');
const packed = (cards) => cards.filter(Boolean).join(' ');
const aligned = (cards) => cards.map((card) => (card ?? '').replace('T', '10').padStart(3)).join(' ');

/** What fc-solve prints by default. */
function display(position) {
  const homes = /H-.*/.exec(formatBoard(position))[0].replaceAll('T', '10');
  const head = [0, 4].flatMap((first) => {
    const cells = position.cells.slice(first, first + 4);
    if (first > 0 && cells.length === 0) return [];
    return [aligned(cells).padEnd(24) + (first ? '' : homes), '--- '.repeat(cells.length)];
  });
  const ruler = ' -- '.repeat(position.columns.length);
  return ['-=-=-=-=-', '', ...head, '', ruler, rowsOf(position, aligned), '', '====='].join('\n');
}

describe('rows', () => {
  const { stronghold } = VARIANTS;
  const late = endgame(['TC KS QH', 'KC JS', 'JH KD QC', 'KH QS JC'], ['QD']);
  const gapped = endgame(['TC KS QH', 'KC', 'JH KD QC', 'KH QS JC', 'JS', '', '', ''], ['QD']);

  test('of a published deal are that deal', () => {
    expect(parseBoard(streets, fixture('rows.txt')).value).toEqual(numberedDeal(streets, 2));
    expect(parseBoard(streets, `\n${fixture('rows.txt')}\n`).value).toEqual(numberedDeal(streets, 2));
    expect(parseBoard(streets, fixture('rows.txt'), 'columns').error).toContain('8 columns, not 7');
  });

  test.each(VARIANT_IDS.filter((id) => id !== 'citadel'))('of a deal of %s need no layout', (variant) => {
    const dealt = numberedDeal(VARIANTS[variant], 7);
    for (const write of [
      packed,
      aligned,
      (cards) => cards.join('\t'),
      (cards) => `| ${cards.join(' | ')} |`,
    ]) {
      expect(parseBoard(VARIANTS[variant], headOf(dealt) + rowsOf(dealt, write))).toEqual({
        ok: true,
        value: dealt,
      });
    }
  });

  test('that could be columns are refused until the layout says which', () => {
    const read = (layout?) => parseBoard(streets, fixture('eight-rows.txt'), layout);
    expect(read().error).toContain('Set the layout to columns or to rows');
    expect(read('columns').value.columns[0].join(' ')).toBe('9H QD QS KS JH JC JD JS');
    expect(read('rows').value.columns[0].join(' ')).toBe('9H TH TC TD TS QH QC KH');
  });

  test.each([
    ['game-in-rows', 'freecell', 'rows'],
    ['rows-empty-column', 'freecell', 'rows'],
    ['numbers-below', 'freecell', undefined],
    ['deck-on-one-line', 'freecell', undefined],
    ['cells-last-line', 'seahaven-towers', undefined],
  ])('%s.txt is read as it was meant', (name, variant, layout) => {
    const { value } = parseBoard(VARIANTS[variant], fixture(`${name}.txt`), layout);
    expect(formatBoard(value)).toBe(fixture(`${name}.expected.txt`));
  });

  test('of a deal keep the cards left over in the cells', () => {
    const rules = VARIANTS['seahaven-towers'];
    const dealt = numberedDeal(rules, 5);
    const [table, cells] = [rowsOf(dealt, packed), packed(dealt.cells)];
    for (const text of [`${table}\n${cells}`, `${cells}\n${table}`])
      for (const layout of [undefined, 'rows']) expect(parseBoard(rules, text, layout).value).toEqual(dealt);
  });

  test('are neither padded into columns nor advised to be', () => {
    const text = fixture('rows.txt').replace(' 7D\n', '\n').replace('JH\n', 'JH 7D\n\n');
    expect(errorOf(text)).toBe(
      'A board has 8 columns, not 7. If each line is a row of the table, set the layout to rows.',
    );
  });

  test('with a gap that cannot be placed are refused', () => {
    const text = `${headOf(gapped)}TC KC JH KH JS\nKS      KD QS\nQH QC JC`;
    expect(parseBoard(stronghold, text, 'rows').error).toContain('Cannot tell which column');
  });

  test("are read from fc-solve's display", () => {
    expect(parseBoard(stronghold, fixture('fc-solve-display.txt')).value).toEqual(late);
    expect(parseBoard(stronghold, fixture('rule-below.txt')).value).toEqual(late);
    expect(errorOf(fixture('fc-solve-display.txt').repeat(2), stronghold)).toContain('second board');
  });

  test.each([
    ['run together', (text) => text.replace(/ +/g, ' ')],
    ['trimmed', (text) => text.replace(/^ +/gm, '')],
  ])('of a display whose spaces were %s are refused', (_, damage) => {
    expect(errorOf(damage(display(gapped)), stronghold)).toContain('lost the spaces');
  });
});

describe('blank lines', () => {
  const { stronghold } = VARIANTS;

  test('are empty columns when that gives the right number', () => {
    const expected = endgame(['TC KS QH', '', 'KC JS', 'JH KD QC', '', 'KH QS JC'], ['QD']);
    expect(parseBoard(stronghold, fixture('blank-columns.txt')).value).toEqual(expected);
  });

  test.each([
    ['too few', fixture('blank-columns.txt').trimEnd()],
    ['more than one way', fixture('blank-columns.txt').replace('QD\n', 'QD\n\n')],
  ])('are not when it gives %s', (_, text) => {
    expect(errorOf(text, stronghold)).toContain('8 columns, not 4. In board text, an empty column is');
  });
});

test.each(VARIANT_IDS)('reads the numbered columns of %s', (variant) => {
  const dealt = numberedDeal(VARIANTS[variant], 3);
  const columns = dealt.columns.map((column, index) => `Column ${index + 1}: ${column.join(' ')}\n`);
  expect(parseBoard(VARIANTS[variant], headOf(dealt) + columns.join('')).value).toEqual(dealt);
});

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

  test("fc-solve's display reads back, and so do rows with their gaps marked", () => {
    const property = fc.property(games, ({ rules, reached }) => {
      expect(parseBoard(rules, display(reached))).toEqual({ ok: true, value: reached });
      const marked = rowsOf(reached, (cards) => cards.map((card) => card ?? '--').join(' '));
      expect(parseBoard(rules, headOf(reached) + marked, 'rows')).toEqual({ ok: true, value: reached });
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('rows placed by spacing read back, or are refused if there is an empty column', () => {
    const property = fc.property(games, fc.boolean(), ({ rules, reached }, isCsv) => {
      const text = headOf(reached) + rowsOf(reached, isCsv ? (cards) => cards.join(',') : aligned);
      const parsed = parseBoard(rules, text, 'rows');
      const hasEmptyColumn = reached.columns.some(({ length }) => length === 0);
      expect(parsed).toMatchObject(
        hasEmptyColumn && !parsed.ok ? { error: expect.stringContaining('Cannot tell') } : { value: reached },
      );
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test('bare lines are never read as another board, whether they are columns or rows', () => {
    const isFull = ({ reached }) => reached.columns.every(({ length }) => length > 0);
    const property = fc.property(games.filter(isFull), ({ rules, reached }) => {
      const inColumns = parseBoard(rules, formatBoard(reached).replace(/^: /gm, ''));
      expect(inColumns).toEqual({ ok: true, value: reached });
      const inRows = parseBoard(rules, headOf(reached) + rowsOf(reached, aligned));
      expect(inRows).toEqual(
        inRows.ok ? inColumns : { ok: false, error: expect.stringMatching(/set the layout/i) },
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('noise in a display gets a sentence, or a board with the same columns', () => {
    const word = fc.constantFrom(
      'AS',
      '10h',
      '--',
      '---',
      ' ',
      '  --',
      '\n',
      '\n',
      ':',
      ',',
      'FC:',
      'H-1 C-0 D-0 S-0',
      '#',
    );
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.array(word, { size: 'medium' }).map((all) => all.join('')),
    );
    const property = fc.property(
      games,
      text,
      fc.nat(),
      fc.constantFrom(undefined, 'rows'),
      ({ rules, reached }, noise, choice, layout) => {
        const whole = display(reached);
        const at = choice % whole.length;
        const parsed = parseBoard(rules, whole.slice(0, at) + noise + whole.slice(at), layout);
        const filled = ({ columns }) => columns.filter(({ length }) => length > 0);
        if (parsed.ok) expect(filled(parsed.value)).toEqual(filled(reached));
        else expect(parsed.error).toMatch(/\.$/);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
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
