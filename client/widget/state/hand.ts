import type { Card, Pile } from '../../sdk/index.js';
import { type Place, placeId } from './piles.js';
import { canLift } from './rules.js';
import type { State } from './state.js';
import { destinationName } from './wording.js';

export interface HandListener {
  state(): State;
  /** With no `to`, a click. */
  move(card: Card, to?: Pile): void;
  changed(): void;
  announce(text: string): void;
}

/** The card that the player has picked up, by whatever means, and where it may be put down. */
export class Hand {
  held: Card | null = null;

  constructor(private readonly listener: HandListener) {}

  /** The ids of the places that can take the held card. */
  targets(): string[] {
    const { held } = this;
    return held ? this.destinations(held).map((pile) => placeId(pile, held)) : [];
  }

  /** A card lifts even with nowhere to go, so that a drag ends with the reason. */
  canLift(card: Card): boolean {
    const { playable, variant, board } = this.listener.state();
    return playable && variant !== null && board !== null && canLift(variant, board, card);
  }

  /** Has the game say why a card that will not lift, or has nowhere to go, stays where it is. */
  refuse(card: Card): void {
    this.listener.move(card);
  }

  /** A click, a tap or Enter. */
  press(place: Place, card: Card | undefined): void {
    const isClick = this.listener.state().settings?.autoplay && place.kind !== 'foundation';
    if (card && !this.held && isClick) this.listener.move(card);
    else this.pickOrPut(place, card);
  }

  /** Picks a card up, or puts the held one down. */
  pickOrPut(place: Place, card: Card | undefined): void {
    const { held } = this;
    if (!this.listener.state().playable) return;
    if (!held) return card ? this.pickUp(card) : undefined;

    const isTarget = this.destinations(held).includes(place.pile) && !place.cards.includes(held);
    const canSwap = card && card !== held && this.destinations(card).length > 0;
    if (!isTarget && canSwap) this.pickUp(card);
    else if (place.cards.includes(held)) this.cancel();
    else this.putDown(place.pile);
  }

  hold(card: Card | null): void {
    this.held = card;
    this.listener.changed();
  }

  putDown(to: Pile): void {
    const { held } = this;
    this.held = null;
    if (held) this.listener.move(held, to);
    this.listener.changed();
  }

  cancel(): void {
    const { words } = this.listener.state();
    if (this.held) this.listener.announce(words.say('said.putBack', { card: this.held }));
    this.hold(null);
  }

  private pickUp(card: Card): void {
    const destinations = this.destinations(card);
    if (destinations.length === 0) return this.refuse(card);
    this.hold(card);
    const { words } = this.listener.state();
    const list = new Intl.ListFormat(words.language, { type: 'disjunction' });
    const names = list.format(destinations.map((pile) => destinationName(words, pile)));
    this.listener.announce(words.say('said.pickedUp', { card, destinations: names }));
  }

  private destinations(card: Card): Pile[] {
    return this.listener
      .state()
      .legalMoves.filter((move) => move.card === card)
      .map(({ to }) => to);
  }
}
