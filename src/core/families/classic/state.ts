// Where the cards of a game with a stock lie, and how they are carried from pile to pile.
import type { Foundations } from '../../cards/board.js';
import { type Card, cardOf, rankOf, suitOf } from '../../cards/cards.js';
import type { Move } from '../../cards/move.js';
import { pileIndex } from '../../cards/piles.js';

/** Every list has its buried card first, but the stock, which has its next card first. */
export interface ClassicState {
  columns: Card[][];
  faceDown: Card[][];
  foundations: Foundations;
  stock: Card[];
  waste: Card[];
  discard: Card[];
  /** How many redeals have been made. */
  redeals: number;
}

/** A state with only the given piles filled. */
export function classicState(piles: Pick<ClassicState, 'columns'> & Partial<ClassicState>): ClassicState {
  return {
    faceDown: piles.columns.map(() => []),
    foundations: { clubs: 0, diamonds: 0, hearts: 0, spades: 0 },
    stock: [],
    waste: [],
    discard: [],
    redeals: 0,
    ...piles,
  };
}

/** For an imported board, which may have a face-down card at the end of a column. */
export function turnUpUncovered(state: ClassicState): ClassicState {
  const { columns, faceDown } = state;
  return {
    ...state,
    columns: columns.map((cards, index) => (cards.length > 0 ? cards : faceDown[index].slice(-1))),
    faceDown: faceDown.map((cards, index) => (columns[index].length > 0 ? cards : cards.slice(0, -1))),
  };
}

/** Turns no card over. Carrying a move's reverse puts its cards back, a draw's too. */
export function carry(state: ClassicState, move: Move): ClassicState {
  const next = { ...state, columns: [...state.columns] };
  putDown(next, move, pickUp(next, move));
  return next;
}

/** The stock is dealt from its first card, but a pair on it lies the other way up. */
function pickUp(state: ClassicState, { card, from, count }: Move): Card[] {
  switch (from) {
    case 'stock': {
      const cards = state.stock.slice(0, count);
      state.stock = state.stock.slice(count);
      return card === 'stock' ? cards : cards.reverse();
    }
    case 'waste':
    case 'discard': {
      const cards = state[from].slice(-count);
      state[from] = state[from].slice(0, -count);
      return cards;
    }
    case 'columns': {
      const cards = state.columns.map((column) => column[column.length - 1]);
      state.columns = state.columns.map((column) => column.slice(0, -1));
      return cards;
    }
    case 'foundation': {
      const [rank, suit] = [rankOf(card as Card), suitOf(card as Card)];
      state.foundations = { ...state.foundations, [suit]: state.foundations[suit] - count };
      return Array.from({ length: count }, (_, depth) => cardOf(rank - depth, suit));
    }
    default: {
      const column = state.columns[pileIndex(from)];
      state.columns[pileIndex(from)] = column.slice(0, -count);
      return column.slice(-count);
    }
  }
}

function putDown(state: ClassicState, { card, to }: Move, cards: Card[]): void {
  switch (to) {
    case 'stock':
      state.stock = [...(card === 'stock' ? cards : cards.reverse()), ...state.stock];
      break;
    case 'waste':
    case 'discard':
      state[to] = [...state[to], ...cards];
      break;
    case 'columns':
      state.columns = state.columns.map((column, index) => [...column, cards[index]]);
      break;
    case 'foundation': {
      const suit = suitOf(cards[0]);
      state.foundations = { ...state.foundations, [suit]: state.foundations[suit] + cards.length };
      break;
    }
    default:
      state.columns[pileIndex(to)] = [...state.columns[pileIndex(to)], ...cards];
  }
}
