// Checks typed cards against a deck.
import type { Foundations } from '../cards/board.js';
import { type Card, cardOf, KING, parseCard, SUITS, UNSEEN } from '../cards/cards.js';
import { fail, ok, type Result } from '../result.js';
import { quote } from './quote.js';

/** Cards as they were typed, and the place to name in a message about them ("line 3"). */
export interface TypedCards<Text = string> {
  place: string;
  cards: readonly Text[];
}

/** The cards of the deck that are neither home nor in `piles`, which is an error unless `mayLack` is set. */
export function takeCensus(
  deck: readonly Card[],
  piles: readonly TypedCards<string | null>[],
  foundations: Foundations,
  mayLack = false,
): Result<Card[], string> {
  const found = new Map<Card, string[]>();
  const add = (card: Card, place: string): unknown => found.set(card, [...(found.get(card) ?? []), place]);
  for (const suit of SUITS) {
    for (let home = 0; home < foundations[suit]; home++)
      add(cardOf((home % KING) + 1, suit), 'its foundation');
  }
  for (const { place, cards } of piles) {
    for (const text of cards) {
      if (text === null) continue;
      const card = parseCard(text);
      if (card) add(card, place);
      else if (text === UNSEEN) return fail(`A board to import names every card, and ${place} has "??".`);
      else return fail(`${quote(text)} (${place}) is not a card. Write rank and suit, as in TD or 10♦.`);
    }
  }

  const copiesOf = (card: Card, cards: readonly Card[]): number =>
    cards.filter((each) => each === card).length;
  const missing = deck.filter(
    (card, index) => copiesOf(card, deck.slice(0, index)) >= (found.get(card)?.length ?? 0),
  );
  const surplus = [...found].find(([card, places]) => places.length > copiesOf(card, deck));
  const faults = [
    ...(surplus ? [describeSurplus(...surplus, copiesOf(surplus[0], deck))] : []),
    ...(missing.length > 0 && !mayLack ? [`Missing from the board: ${missing.join(' ')}.`] : []),
  ];
  return faults.length > 0 ? fail(faults.join(' ')) : ok(missing);
}

function describeSurplus(card: Card, places: readonly string[], copies: number): string {
  if (copies === 0) return `${card} (${places[0]}) is not in this variant's deck.`;
  if (copies === 1) return `${card} appears twice: ${places[0]} and ${places[1]}.`;
  return `${card} appears ${places.length} times, and the deck has ${copies}: ${[...new Set(places)].join(', ')}.`;
}

/** For cards that the census has passed. */
export function toCards(typed: readonly string[]): Card[] {
  return typed.flatMap((text) => parseCard(text) ?? []);
}
