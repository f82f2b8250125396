import type { Card } from '../../sdk/index.js';
import type { Hand } from '../state/hand.js';
import { cardsFrom, type Place } from '../state/piles.js';
import { scaleOf } from './motion.js';
import type { Table } from './table.js';

/** How far a press may wander and still be a click. Fingers wander more. */
const SLOP_PX = { mouse: 5, other: 10 };
const DOUBLE_CLICK_MS = 300;

function overlap(a: DOMRect, b: DOMRect): number {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return Math.max(0, width) * Math.max(0, height);
}

/** The place that a dropped card covers most, preferring any that can take it. */
function placeUnder(table: Table, hand: Hand, card: Card): Place | undefined {
  const dropped = table.elementsFrom(card)[0]?.getBoundingClientRect();
  const touched = table.places
    .map((place) => {
      const area = table.pileElement(place)?.getBoundingClientRect();
      return {
        place,
        share: dropped && area ? overlap(dropped, area) / (dropped.width * dropped.height) : 0,
      };
    })
    .filter(({ share }) => share > 0.15)
    .sort((a, b) => b.share - a.share)
    .map(({ place }) => place);
  const [most] = touched;
  if (most?.cards.includes(card)) return undefined;
  return touched.find(({ id }) => hand.targets().includes(id)) ?? most;
}

/** Follows one press on a card. `onDrag` is called if it turns out to be a drag. */
function follow(table: Table, hand: Hand, card: Card, press: PointerEvent, onDrag: () => void): void {
  const listening = new AbortController();
  const slop = press.pointerType === 'mouse' ? SLOP_PX.mouse : SLOP_PX.other;
  const scale = scaleOf(table.element);
  let dragging = false;

  const move = ({ pageX, pageY }: PointerEvent): void => {
    const [x, y] = [pageX - press.pageX, pageY - press.pageY];
    if (!dragging && Math.hypot(x, y) < slop) return;
    if (!dragging) {
      onDrag();
      if (!hand.canLift(card)) {
        listening.abort();
        return hand.refuse(card);
      }
      dragging = true;
      table.dragged = cardsFrom(table.places, card);
      hand.hold(card);
    }
    for (const element of table.elementsFrom(card)) element.style.translate = `${x / scale}px ${y / scale}px`;
  };

  const end = ({ type }: PointerEvent): void => {
    listening.abort();
    if (!dragging) return;
    const place = type === 'pointerup' ? placeUnder(table, hand, card) : undefined;
    table.dragged = [];
    if (place && !(place.kind === 'foundation' && isHome(table, card))) hand.putDown(place.pile);
    else hand.hold(null);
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

const isHome = (table: Table, card: Card): boolean =>
  table.places.some(({ kind, cards }) => kind === 'foundation' && cards.includes(card));

/** Clicks, taps and drags. Screen readers and the Enter key arrive here too, as clicks. */
export function listenToPointer(table: Table, hand: Hand): void {
  let dragged = false;
  let lastClickAt = -Infinity;

  table.element.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    dragged = false;
    const { card } = table.spotOf(event.target) ?? {};
    // A finger on a card that does not lift is scrolling the page.
    if (card && (event.pointerType === 'mouse' || hand.canLift(card)))
      follow(table, hand, card, event, () => (dragged = true));
  });

  table.element.addEventListener('click', (event) => {
    // The second half of a double click would land on the card that the first uncovered.
    const isEcho = event.detail > 1 && event.timeStamp - lastClickAt < DOUBLE_CLICK_MS;
    lastClickAt = event.timeStamp;
    if (isEcho || (dragged && event.detail > 0)) return;

    const spot = table.spotOf(event.target);
    if (!spot) return hand.cancel();
    const { place, card } = spot;
    const isExposed = !card || card === place.cards.at(-1);
    table.cursor = { placeId: place.id, depth: isExposed ? Infinity : place.cards.indexOf(card) };
    table.focus();
    hand.press(place, card);
  });
}
