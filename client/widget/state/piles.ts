// Where cards lie.
import {
  type Box,
  RANKS,
  SUIT_LETTERS,
  suitOf,
  SUITS,
  type SuitLetter,
  type TableLayout,
} from '../../../src/core/art/index.js';
import type { Board, Card, Pile } from '../../sdk/index.js';

/** A place on the table. The API's one "foundation" is four of these. */
export interface Place {
  id: string;
  pile: Pile;
  kind: 'cell' | 'foundation' | 'column';
  /** Its place among those of its kind, from 0. */
  index: number;
  /** Set for a foundation. */
  suit?: SuitLetter;
  /** Buried card first. */
  cards: readonly Card[];
}

/** The id of the place where `card` lies when it is in `pile`. */
export const placeId = (pile: Pile, card: Card): string =>
  pile === 'foundation' ? `foundation-${SUITS[suitOf(card)]}` : pile;

/** The cells, the foundations and then the columns, each from the left. */
export function placesOf(board: Board): Place[] {
  const numbered = (kind: 'cell' | 'column', cards: readonly Card[], index: number): Place => {
    const pile = `${kind}-${index + 1}`;
    return { id: pile, pile, kind, index, cards };
  };
  const foundation = (suit: SuitLetter, index: number): Place => ({
    id: `foundation-${SUITS[suit]}`,
    pile: 'foundation',
    kind: 'foundation',
    index,
    suit,
    cards: Array.from(RANKS.slice(0, board.foundations[SUITS[suit]]), (rank) => rank + suit),
  });
  return [
    ...board.cells.map((card, index) => numbered('cell', card ? [card] : [], index)),
    ...SUIT_LETTERS.map(foundation),
    ...board.columns.map((column, index) => numbered('column', column, index)),
  ];
}

/** A card and all that lie on it. */
export function cardsFrom(places: readonly Place[], card: Card): Card[] {
  const cards = places.find((place) => place.cards.includes(card))?.cards ?? [];
  return cards.slice(cards.indexOf(card));
}

export function boxOf(layout: TableLayout, { kind, index }: Place): Box {
  return layout[`${kind}s`][index] as Box;
}
