// Importing and writing the boards of games with a stock.
import { NO_FOUNDATIONS } from '../../cards/board.js';
import { SUITS, suitOf } from '../../cards/cards.js';
import { fail, ok, type Result } from '../../result.js';
import { takeCensus, toCards, type TypedCards } from '../../text/census.js';
import { readFoundations, writeFoundations } from '../../text/foundations.js';
import { faceOf, isGap, type Line, words } from '../../text/lines.js';
import { quote } from '../../text/quote.js';
import { readText, type TextLayout } from '../../text/read.js';
import { readTable } from '../../text/table.js';
import type { PileSpot, TypedBoard } from '../family.js';
import type { Classic } from './classic.js';
import type { ClassicState } from './state.js';

const GAP = '--';

const has = ({ piles }: Classic, pile: PileSpot['kind']): boolean => piles.some(({ kind }) => kind === pile);
/** Where cards leave the game, a board need not list those that have. */
const mayLack = (rules: Classic): boolean => has(rules, 'discard');

export function writeClassicText(rules: Classic, state: ClassicState): string {
  const columns = state.columns.map((cards, index) => [
    ...state.faceDown[index].map((card) => `<${card}>`),
    ...cards,
  ]);
  const table = rules.rows
    ? rules.rows.map((length) => columns.splice(0, length).map(([card]) => card ?? GAP))
    : columns.map((cards) => [':', ...cards]);
  const lines = [
    ...(has(rules, 'foundation') ? [[writeFoundations(state.foundations)]] : []),
    ['Stock:', ...state.stock],
    ...(has(rules, 'waste') ? [['Waste:', ...state.waste]] : []),
    ...(rules.maxRedeals ? [['Redeals left:', rules.maxRedeals - state.redeals]] : []),
    ...table,
  ];
  return lines.map((line) => `${line.join(' ')}\n`).join('');
}

export function readClassicText(
  rules: Classic,
  text: string,
  layout?: TextLayout,
): Result<ClassicState, string> {
  return readText(text, {
    deck: rules.deck,
    labels: ['foundations', 'stock', 'waste', 'redeals'],
    deal: (drawn) => rules.deal(drawn),
    readBoard: (lines) => readLines(rules, lines, layout),
  });
}

export function readClassicBoard(rules: Classic, typed: TypedBoard): Result<ClassicState, string> {
  const { columns, stock = [], waste = [], faceDown = columns.map(() => []) } = typed;
  const foundations = { ...NO_FOUNDATIONS, ...typed.foundations };
  const inColumns = (lists: TypedBoard['columns']): TypedCards[] =>
    lists.map((cards, index) => ({ place: `column ${index + 1}`, cards }));
  const piles = [
    ...inColumns(faceDown),
    ...inColumns(columns),
    { place: 'the stock', cards: stock },
    { place: 'the waste', cards: waste },
  ];

  const wrong = [columns, faceDown].find(({ length }) => length !== rules.traits.columns);
  if (wrong) return fail(`A board has ${rules.traits.columns} columns, not ${wrong.length}.`);
  if (typed.cells?.some((card) => card !== null)) return fail('This variant has no free cells.');
  if (waste.length > 0 && !has(rules, 'waste')) return fail('This variant has no waste.');
  if (SUITS.some((suit) => foundations[suit] > 0) && !has(rules, 'foundation'))
    return fail('This variant has no foundations.');
  const redeals = rules.maxRedeals === null ? 0 : rules.maxRedeals - (typed.redealsLeft ?? rules.maxRedeals);
  if (redeals < 0) return fail(`This variant has ${rules.maxRedeals} redeals, not ${typed.redealsLeft}.`);
  const census = takeCensus(rules.deck, piles, foundations, mayLack(rules));
  if (!census.ok) return census;

  const state = {
    columns: columns.map(toCards),
    faceDown: faceDown.map(toCards),
    foundations,
    stock: toCards(stock),
    waste: toCards(waste),
    discard: census.value,
    redeals,
  };
  return rules.isWon(state) ? fail('The board is empty: the game is won already.') : rules.admit(state);
}

function readLines(rules: Classic, lines: Line[], layout?: TextLayout): Result<ClassicState, string> {
  const labelled = (kind: Line['kind']): string[] =>
    words(lines.find((line) => line.kind === kind)?.content ?? '')
      .filter((word) => !/^--?$/.test(word))
      .map(faceOf);
  const mostHome = Math.max(
    ...SUITS.map((suit) => rules.deck.filter((card) => suitOf(card) === suit).length),
  );
  const foundations = readFoundations(lines, NO_FOUNDATIONS, mostHome);
  if (!foundations.ok) return foundations;
  const redeals = labelled('redeals').join(' ');
  if (!/^\d?$/.test(redeals)) return fail(`${quote(redeals)} is not a number of redeals.`);

  // The cards are checked line by line first, so that a message can name the line.
  const typed = lines
    .filter(({ kind }) => kind === 'cards' || kind === 'stock' || kind === 'waste')
    .map(({ place, content }) => ({
      place,
      cards: words(content)
        .filter((word) => !/^--?$/.test(word))
        .map(faceOf),
    }));
  const census = takeCensus(rules.deck, typed, foundations.value, mayLack(rules));
  if (!census.ok) return census;

  const { columns, faceDown } = rules.deal(rules.deck);
  const columnHeights = columns.map(({ length }, index) => length + faceDown[index].length);
  const table = rules.rows
    ? readPlaces(rules.rows, lines)
    : readTable({ columnHeights, buildsOn: () => false }, lines, layout);
  if (!table.ok) return table;
  const isDown = (word: string): boolean => faceOf(word) !== word;
  const misplaced = table.value.findIndex((cards) =>
    cards.some((word, depth) => depth > 0 && isDown(word) && !isDown(cards[depth - 1])),
  );
  if (misplaced >= 0) return fail(`Column ${misplaced + 1} has a face-down card on one that is face up.`);
  return readClassicBoard(rules, {
    columns: table.value.map((cards) => cards.filter((word) => !isDown(word))),
    faceDown: table.value.map((cards) => cards.filter(isDown).map(faceOf)),
    foundations: foundations.value,
    stock: labelled('stock'),
    waste: labelled('waste'),
    redealsLeft: redeals === '' ? null : Number(redeals),
  });
}

/** A line for each row of a picture. Its lowest rows may be left out once they are cleared. */
function readPlaces(rows: readonly number[], lines: readonly Line[]): Result<string[][], string> {
  const typed = lines.filter(({ kind }) => kind === 'cards');
  const wrong = typed.findIndex(({ content }, row) => words(content).length !== rows[row]);
  if (wrong >= rows.length)
    return fail(`A board has ${rows.length} rows, and ${typed[wrong].place} is another.`);
  if (wrong >= 0) {
    return fail(
      `Row ${wrong + 1} (${typed[wrong].place}) should have ${rows[wrong]} places. Write -- for a card that has gone.`,
    );
  }
  const places = rows.flatMap((length, row) =>
    typed[row] ? words(typed[row].content) : Array<string>(length).fill(GAP),
  );
  return ok(places.map((word) => (isGap(word) ? [] : [word])));
}
