import type { Hand } from '../state/hand.js';
import { faceAt, type Place, type Spot } from '../state/piles.js';
import { scaleOf } from './motion.js';
import type { Table } from './table.js';

/** How far a press may wander and still be a click. A finger may go as far as the browser allows a tap. */
const SLOP_PX = { mouse: 5, other: 15 };

function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** The place that a dropped card covers most, preferring any that can take it. None if it is back where it was. */
function placeUnder(table: Table, hand: Hand, held: Spot): Place | undefined {
  const dropped = table.cards.from(held)[0].getBoundingClientRect();
  const touched = table.places
    .map((place) => {
      const area = table.elementsOf(place).pile.getBoundingClientRect();
      return { place, share: overlap(dropped, area) / (dropped.width * dropped.height) };
    })
    .filter(({ share }) => share > 0.15)
    .sort((a, b) => b.share - a.share)
    .map(({ place }) => place);
  const [most] = touched;
  if (most?.pile === held.place.pile) return undefined;
  return touched.find((place) => hand.targets().includes(place)) ?? most;
}

/** Follows one press on a card. `onDrag` is called if it turns out to be a drag. */
function follow(table: Table, hand: Hand, spot: Spot, press: PointerEvent, onDrag: () => void): void {
  const listening = new AbortController();
  const slop = press.pointerType === 'mouse' ? SLOP_PX.mouse : SLOP_PX.other;
  const scale = scaleOf(table.element);

  const end = ({ type }: PointerEvent): void => {
    listening.abort();
    if (!table.isDragging) return;
    const place = type === 'pointerup' && hand.held ? placeUnder(table, hand, spot) : undefined;
    table.isDragging = false;
    if (place) hand.send(spot, place.pile);
    else hand.hold(null);
  };

  const move = (event: PointerEvent): void => {
    const [x, y] = [event.pageX - press.pageX, event.pageY - press.pageY];
    if (!table.isDragging && Math.hypot(x, y) < slop) return;
    if (!table.isDragging) {
      onDrag();
      if (!hand.canLift(spot)) {
        listening.abort();
        return hand.send(spot);
      }
      table.isDragging = true;
      hand.hold(spot);
    }
    // The game has changed under the card, as by Undo.
    if (!hand.held) return end(event);
    for (const element of table.cards.from(spot)) {
      for (const flight of element.getAnimations()) flight.cancel();
      element.style.translate = `${x / scale}px ${y / scale}px`;
    }
  };

  const handlers = { pointermove: move, pointerup: end, pointercancel: end };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    const listener = (event: PointerEvent): void => {
      if (event.pointerId === press.pointerId) handlers[type](event);
    };
    // Captured, so that a page that stops pointer events cannot strand a card in the air.
    window.addEventListener(type, listener, { signal: listening.signal, capture: true });
  }
}

/** Clicks, taps and drags. Screen readers and the Enter key arrive here too, as clicks. */
export function listenToPointer(table: Table, hand: Hand): void {
  let dragged = false;

  table.element.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    dragged = false;
    const spot = table.spotOf(event.target);
    if (!spot || !faceAt(spot)) return;
    // A finger on any other card is scrolling the page.
    if (event.pointerType === 'mouse' || (event.target as Element).matches('.gripping'))
      follow(table, hand, spot, event, () => (dragged = true));
  });

  // Chromium takes a quick drag for a fling, whatever `touch-action` says, and spends the next tap on stopping it.
  table.element.addEventListener('touchmove', (event) => dragged && event.preventDefault(), {
    passive: false,
  });

  table.element.addEventListener('click', (event) => {
    if (dragged && event.detail > 0) return;
    const spot = table.spotOf(event.target);
    if (!spot) return hand.cancel();
    const { place, depth } = spot;
    const isBuried = depth >= 0 && depth < place.cards.length - 1;
    table.cursor = { placeId: place.id, depth: isBuried ? depth : Infinity };
    table.focus();
    hand.press(spot);
  });
}
