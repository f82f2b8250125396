import { type Card, cardOf, suitOf, SUITS } from '../../../../cards/cards.js';
import { type OpenState, type Rules, startingFoundations } from '../../engine.js';

/** The board with one card put somewhere else at random, whatever the rules of play say. No card goes home. */
export function displaceCard(rules: Rules, board: OpenState, random: () => number): OpenState {
  const below = (count: number): number => Math.floor(random() * count);
  const start = startingFoundations(rules);
  const atHome = SUITS.filter((suit) => board.foundations[suit] > start[suit]).map((suit) =>
    cardOf(board.foundations[suit], suit),
  );
  const cards: Card[] = [...atHome, ...board.columns.flat(), ...board.cells.filter((card) => card !== null)];
  const card = cards[below(cards.length)];

  const columns = board.columns.map((column) => column.filter((other) => other !== card));
  const cells = board.cells.map((other) => (other === card ? null : other));
  const foundations = { ...board.foundations };
  if (atHome.includes(card)) foundations[suitOf(card)]--;

  const emptyCells = [...cells.keys()].filter((index) => cells[index] === null);
  const pile = below(columns.length + emptyCells.length);
  if (pile < columns.length) columns[pile].splice(below(columns[pile].length + 1), 0, card);
  else cells[emptyCells[pile - columns.length]] = card;
  return { columns, cells, foundations };
}
