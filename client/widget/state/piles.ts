// Where cards lie.
import { RANKS, SUITS, type SuitLetter } from '../../../src/core/art/index.js';
import { UNSEEN } from '../../../src/core/cards/cards.js';
import type { PileSpot } from '../../../src/core/families/family.js';
import type { Board, Card, Move, Pile } from '../../sdk/index.js';
import type { Rules } from './rules.js';

/** A place on the table. The API's one "foundation" is several of these, and a face-up stock is two. */
export interface Place extends Omit<PileSpot, 'id'> {
  id: string;
  pile: Pile;
  /** Its place among those of its kind, from 0. */
  index: number;
  /** Set for a foundation. */
  suit?: SuitLetter;
  /** Buried card first, with `UNSEEN` for each that lies face down. */
  cards: readonly Card[];
}

/** One card of a place. An empty place has the depth -1. Twins share a name, so a name is not enough. */
export interface Spot {
  place: Place;
  depth: number;
}

/** The place that is tapped to draw, deal or redeal. */
export const PACK = 'stock';
/** In card heights: a face-up stock shows its top card where the rules put it, and the rest lies this far below. */
const PACK_DROP = 1.1;
const FANNED_WASTE = 3;

const backs = (count: number): Card[] => Array<Card>(Math.max(0, count)).fill(UNSEEN);

export const topOf = (place: Place): Spot => ({ place, depth: place.cards.length - 1 });

/** The card, if there is one and it is face up. */
export function faceAt({ place, depth }: Spot): Card | undefined {
  const card = place.cards[depth];
  return card === UNSEEN ? undefined : card;
}

/** One place of a pyramid or a peak, which is no longer there once its card has gone. */
export const isInPicture = ({ kind, fan }: Pick<Place, 'kind' | 'fan'>): boolean =>
  kind === 'column' && fan === 'none';

/** The depth of the first card that is not hidden by those on it. */
export function firstShown({ cards, fan }: Place): number {
  if (fan === 'down') return Math.min(cards.lastIndexOf(UNSEEN, -2) + 1, cards.length - 1);
  return Math.max(Math.min(0, cards.length - 1), cards.length - (fan === 'right' ? FANNED_WASTE : 1));
}

/** There is a foundation for each Ace in the deck, and those of a suit fill from the left. */
function foundation({ engine }: Rules, board: Board, index: number): Pick<Place, 'id' | 'suit' | 'cards'> {
  const aces = engine.deck.filter((card) => card[0] === 'A').sort();
  const suit = aces[index][1] as SuitLetter;
  const earlier = index - aces.indexOf(aces[index]);
  const count = Math.max(0, board.foundations[SUITS[suit]] - earlier * RANKS.length);
  const id = `foundation-${SUITS[suit]}${earlier > 0 ? `-${earlier + 1}` : ''}`;
  return { id, suit, cards: Array.from(RANKS.slice(0, count), (rank) => rank + suit) };
}

/** In the order of the variant's piles. */
export function placesOf(rules: Rules, board: Board): Place[] {
  const { piles, deck } = rules.engine;
  const { columns, faceDown, cells, stock, stockTop, waste } = board;
  return piles.flatMap((spot): Place | Place[] => {
    const index = piles.filter(({ kind }) => kind === spot.kind).indexOf(spot);
    const place = { ...spot, pile: spot.id, index };
    switch (spot.kind) {
      case 'column':
        return { ...place, cards: [...backs(faceDown[index]), ...columns[index]] };
      case 'cell':
        return { ...place, cards: cells[index] ? [cells[index]] : [] };
      case 'foundation':
        return { ...place, ...foundation(rules, board, index) };
      case 'waste':
        return { ...place, cards: waste };
      case 'discard':
        return { ...place, cards: backs(deck.length - columns.flat().length - stock - waste.length) };
      case 'stock':
        if (!rules.sample.stockTop) return { ...place, cards: backs(stock) };
        // Apart, so that a tap on one plays the top card, and a tap on the other draws.
        return [
          { ...place, y: spot.y + PACK_DROP, cards: backs(stock - 1) },
          { ...place, id: 'stock-top', cards: stockTop ? [stockTop] : [] },
        ];
    }
  });
}

/** Where the move's card lies, or the pack for a draw, a deal or a redeal. */
export function sourceOf(
  places: readonly Place[],
  { card, from }: { card: Card; from?: Pile },
): Spot | undefined {
  const isSource = (place: Place): boolean =>
    card === 'stock' ? place.id === PACK : place.cards.includes(card) && place.pile === (from ?? place.pile);
  const place = places.find(isSource);
  return place && (card === 'stock' ? topOf(place) : { place, depth: place.cards.lastIndexOf(card) });
}

/** The place that the move's card lands on. What the pack does needs no pointing out. */
export function targetOf(
  places: readonly Place[],
  { card, to }: Pick<Move, 'card' | 'to'>,
): Place | undefined {
  if (card === 'stock') return undefined;
  return places.findLast(({ pile, suit }) => pile === to && (!suit || suit === card[1]));
}
