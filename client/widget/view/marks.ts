// Every highlight on the table, and every name that a screen reader says.
import { RANKS } from '../../../src/core/art/index.js';
import { UNSEEN } from '../../../src/core/cards/cards.js';
import type { Board, Move } from '../../sdk/index.js';
import { setAttribute } from '../../common/dom.js';
import type { Hand } from '../state/hand.js';
import {
  faceAt,
  firstShown,
  isInPicture,
  PACK,
  type Place,
  sourceOf,
  type Spot,
  targetOf,
} from '../state/piles.js';
import type { State } from '../state/state.js';
import { placeName } from '../state/wording.js';
import type { Table } from './table.js';

/** The move that a hint or a review points out. */
export const shownMove = (hand: Hand, { notice, review }: State): Move | undefined =>
  hand.held ? undefined : (review?.betterMove ?? review?.nextMove ?? notice?.move);

const isWithin = ({ place, depth }: Spot, run: Spot | null | undefined): boolean =>
  run?.place.id === place.id && depth >= run.depth;

/** Whether the cards from here to the end of the pile go by ranks, as a player may expect to drag together. */
function headsRun({ place, depth }: Spot): boolean {
  const ranks = place.cards.slice(depth).map((card) => RANKS.indexOf(card[0]));
  return place.fan === 'down' && ranks.every((rank, at) => at === 0 || Math.abs(rank - ranks[at - 1]) === 1);
}

/** What a tap on the pack does. */
function packAction({ stock, waste, redealsLeft }: Board): 'draw' | 'redeal' | 'none' {
  if (stock > 0) return 'draw';
  return waste.length > 0 && redealsLeft !== 0 ? 'redeal' : 'none';
}

/** Gives the name of the pack's button, which says what it does and how much is left. */
function markPack(pile: HTMLElement, { words: { say }, board, variant, rules }: State): string {
  const { stock, redealsLeft, columns } = board as Board;
  const action = packAction(board as Board);
  const isDeals = variant?.family === 'spider';
  const count = isDeals ? stock / columns.length : stock;
  setAttribute(pile, 'data-action', action);
  setAttribute(pile, 'data-count', count > 0 && String(count));
  const name = say(action === 'draw' && isDeals ? 'stock.deal' : `stock.${action}`, { count });
  return rules?.sample.redealsLeft ? `${name}, ${say('redealsLeft', { count: redealsLeft })}` : name;
}

function pileName({ words, places }: State, place: Place): string {
  const name = words.say('place.holds', {
    place: placeName(words, places, place),
    count: place.cards.length,
  });
  const faceDown = place.kind === 'column' ? place.cards.filter((card) => card === UNSEEN).length : 0;
  return faceDown > 0 ? words.say('place.faceDown', { name, count: faceDown }) : name;
}

function cardName({ words: { say } }: State, spot: Spot, isFree: boolean): string {
  const card = faceAt(spot);
  const name = card ? say('card.name', { card }) : say('card.faceDown');
  const count = spot.place.cards.length - 1 - spot.depth;
  if (count > 0) return say('card.covered', { name, count });
  return card && !isFree && isInPicture(spot.place) ? say('card.blocked', { name }) : name;
}

export function markTable(table: Table, hand: Hand, state: State): void {
  const { words, places, playable } = state;
  const { held } = hand;
  const shown = shownMove(hand, state);
  const hinted = shown && sourceOf(places, shown);
  const targets = shown ? [targetOf(places, shown) ?? hinted?.place] : hand.targets();
  const cursor = table.cursorElement();

  for (const place of places) {
    const { pile, base } = table.elementsOf(place);
    const isEmpty = place.cards.length === 0;
    const isTarget = targets.includes(place);
    const packName = place.id === PACK && markPack(pile, state);
    const label = (element: HTMLElement, name: string, isExposed: boolean): void => {
      const offer = held && isTarget && isExposed && words.say('place.canTake', { name, card: faceAt(held) });
      setAttribute(element, 'aria-label', (isExposed && packName) || offer || name);
      element.tabIndex = element === cursor ? 0 : -1;
    };
    pile.hidden = isEmpty && isInPicture(place);
    pile.classList.toggle('target', isTarget);
    setAttribute(pile, 'aria-label', pileName(state, place));
    label(base, words.say('place.empty', { place: placeName(words, places, place) }), isEmpty);
    setAttribute(base, 'inert', !isEmpty);

    table.cards.from({ place, depth: 0 }).forEach((element, depth) => {
      const spot = { place, depth };
      const isShown = depth >= firstShown(place);
      const isFaceUp = isShown && faceAt(spot) !== undefined;
      const isFree = isFaceUp && hand.isFree(spot);
      const isHeld = isWithin(spot, held);
      label(element, cardName(state, spot, isFree), depth === place.cards.length - 1);
      setAttribute(element, 'aria-pressed', isHeld && depth === held?.depth && 'true');
      setAttribute(element, 'inert', !isShown);
      const classes = {
        liftable: playable && isFree,
        gripping: playable && isFaceUp && (isFree || headsRun(spot)),
        blocked: isFaceUp && !isFree,
        held: isHeld,
        dragged: isHeld && table.isDragging,
        hinted: isShown && isWithin(spot, hinted),
      };
      for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, isOn);
    });
  }
}
