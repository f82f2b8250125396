import { exposedIn, locate, step } from '../state/cursor.js';
import type { Hand } from '../state/hand.js';
import type { Place } from '../state/piles.js';
import type { Table } from './table.js';

/** For the help panel. */
export const KEYS = [
  ['← → ↑ ↓', 'Choose a card or a pile'],
  ['Enter', 'Play the card, as a click does'],
  ['Space', 'Pick the card up, or put it down'],
  ['1–8, F, C', 'Send it to that column, its foundation or a free cell'],
  ['Esc', 'Put it back'],
  ['U, R, H', 'Undo, redo, hint'],
] as const;

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

function placeForKey(places: readonly Place[], key: string): Place | undefined {
  if (key === 'f') return places.find(({ kind }) => kind === 'foundation');
  if (key === 'c') return places.find(({ kind, cards }) => kind === 'cell' && cards.length === 0);
  return places.find(({ id }) => id === `column-${key}`);
}

/** Acts on a key, and says whether it was one of ours. */
function handle(table: Table, hand: Hand, key: string): boolean {
  const at = locate(table.places, table.cursor);
  if (!at) return false;
  const card = at.place.cards[at.depth];
  const cursor = step(table.places, table.cursor, key, hand.held !== null);
  const destination = placeForKey(table.places, key.toLowerCase());

  if (cursor) {
    table.cursor = cursor;
    hand.hold(hand.held);
    table.cursorElement()?.scrollIntoView({ block: 'nearest' });
  } else if (key === ' ') {
    if (hand.held) table.cursor = exposedIn(at.place.id);
    hand.pickOrPut(at.place, card);
  } else if (key === 'Escape' && hand.held) {
    hand.cancel();
  } else if (destination) {
    hand.held ??= card ?? null;
    hand.putDown(destination.pile);
  } else return false;
  return true;
}

/** Play by keyboard. The table is one tab stop, and Enter is the focused button's own click. */
export function listenToKeyboard(table: Table, hand: Hand): void {
  table.element.addEventListener('keydown', (event) => {
    if (!hasModifier(event) && handle(table, hand, event.key)) event.preventDefault();
  });
  // Firefox clicks a button when Space is released, even if the press was cancelled.
  table.element.addEventListener('keyup', (event) => {
    if (event.key === ' ') event.preventDefault();
  });
}
