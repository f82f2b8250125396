import type { Card, Pile } from '../../sdk/index.js';
import { type Place, placeId } from './piles.js';
import type { State } from './state.js';
import { cardName, pileName } from './words.js';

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

  /** The ids of the places that can take the held card. None are known while a move is on its way. */
  targets(): string[] {
    const { held } = this;
    return held ? this.destinations(held).map((pile) => placeId(pile, held)) : [];
  }

  /** Exposed cards always lift, so that a drag never feels dead; a card within a column lifts if it can move. */
  canLift(place: Place, card: Card): boolean {
    const { playable, game } = this.listener.state();
    const offered = game?.legalMoves.some((move) => move.card === card) ?? false;
    return playable && (offered || (place.kind !== 'foundation' && place.cards.at(-1) === card));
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
    if (this.held) this.listener.announce(`${cardName(this.held)} put back.`);
    this.hold(null);
  }

  private pickUp(card: Card): void {
    const destinations = this.destinations(card);
    // Sent as a click, which the game declines with its usual words.
    if (destinations.length === 0 && this.listener.state().settled) return this.listener.move(card);
    this.hold(card);
    const where = destinations.length > 0 ? ` It can go to ${destinations.map(pileName).join(', or ')}.` : '';
    this.listener.announce(`${cardName(card)} picked up.${where}`);
  }

  private destinations(card: Card): Pile[] {
    const { game, settled } = this.listener.state();
    return game && settled ? game.legalMoves.filter((move) => move.card === card).map(({ to }) => to) : [];
  }
}
