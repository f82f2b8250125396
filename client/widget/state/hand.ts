import type { LegalMove, Pile } from '../../sdk/index.js';
import { faceAt, PACK, type Place, type Spot, targetOf } from './piles.js';
import type { Intent } from './rules.js';
import type { State } from './state.js';
import { destinationName, listOf } from './wording.js';

export interface HandListener {
  state(): State;
  /** `isBuried` is for a card whose twin lies on it, which the rules would take it for. */
  move(intent: Intent, isBuried: boolean): void;
  changed(): void;
  announce(text: string): void;
}

const isUnderTwin = ({ place, depth }: Spot): boolean => place.cards.lastIndexOf(place.cards[depth]) > depth;

/** The card that the player has picked up, by whatever means, and where it may be put down. */
export class Hand {
  held: Spot | null = null;

  constructor(private readonly listener: HandListener) {}

  /** The places that can take the held card. */
  targets(): Place[] {
    const { places } = this.listener.state();
    return this.held ? this.movesOf(this.held).flatMap((move) => targetOf(places, move) ?? []) : [];
  }

  /** Whether the rules let the card be picked up. It may have nowhere to go, so that a drag ends with the reason. */
  isFree(spot: Spot): boolean {
    const { rules, board } = this.listener.state();
    const card = faceAt(spot);
    return Boolean(
      card && rules && board && !isUnderTwin(spot) && rules.canLift(board, card, spot.place.pile),
    );
  }

  canLift(spot: Spot): boolean {
    return this.listener.state().playable && this.isFree(spot);
  }

  /** With no `to`, a click. If the card cannot go, the game says why. */
  send(spot: Spot, to?: Pile): void {
    const card = faceAt(spot);
    this.held = null;
    if (card) this.listener.move({ card, from: spot.place.pile, to }, isUnderTwin(spot));
    this.listener.changed();
  }

  /** Draws, deals or redeals. */
  turnStock(): void {
    this.held = null;
    this.listener.move({ card: 'stock' }, false);
    this.listener.changed();
  }

  /** A click, a tap or Enter. A pair always takes two, or the second would land on whatever the first uncovered. */
  press(spot: Spot): void {
    const { settings, rules } = this.listener.state();
    const isClick = rules?.pairsCards
      ? this.movesOf(spot).some(({ to }) => to === 'discard')
      : settings?.autoplay && spot.place.kind !== 'foundation';
    if (isClick && !this.held && spot.place.id !== PACK) this.send(spot);
    else this.pickOrPut(spot);
  }

  /** Picks a card up, or puts the held one down. */
  pickOrPut(spot: Spot): void {
    const { held } = this;
    const { place } = spot;
    if (!this.listener.state().playable) return;
    if (place.id === PACK) this.turnStock();
    else if (!held) this.pickUp(spot);
    else if (place.id !== held.place.id) this.send(held, place.pile);
    else if (spot.depth !== held.depth && this.movesOf(spot).length > 0) this.pickUp(spot);
    else this.cancel();
  }

  hold(spot: Spot | null): void {
    this.held = spot;
    this.listener.changed();
  }

  cancel(): void {
    const { words } = this.listener.state();
    if (this.held) this.listener.announce(words.say('said.putBack', { card: faceAt(this.held) }));
    this.hold(null);
  }

  private pickUp(spot: Spot): void {
    const moves = this.movesOf(spot);
    if (moves.length === 0) return this.send(spot);
    this.hold(spot);
    const { words, places } = this.listener.state();
    const names = moves.map((move) => destinationName(words, places, move));
    const destinations = listOf(words, names, 'disjunction');
    this.listener.announce(words.say('said.pickedUp', { card: faceAt(spot), destinations }));
  }

  private movesOf(spot: Spot): LegalMove[] {
    const { legalMoves } = this.listener.state();
    if (isUnderTwin(spot)) return [];
    return legalMoves.filter(({ card, from }) => card === faceAt(spot) && from === spot.place.pile);
  }
}
