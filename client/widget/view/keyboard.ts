import { exposedIn, locate, afterKey } from '../state/cursor.js';
import type { Hand } from '../state/hand.js';
import { PACK, type Place } from '../state/piles.js';
import type { Table } from './table.js';

/** How long a "1" waits for a second digit, where there are ten columns or more. */
const SECOND_DIGIT_MS = 600;

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** `keys` is a letter or a column's number. */
function placeForKeys(places: readonly Place[], keys: string): Place | undefined {
  if (keys === 'f') return places.find(({ kind }) => kind === 'foundation');
  // With every cell full, the first is tried, so that the refusal says why.
  const cells = keys === 'c' ? places.filter(({ kind }) => kind === 'cell') : [];
  return (
    cells.find(({ cards }) => cards.length === 0) ??
    cells[0] ??
    places.find(({ id, fan }) => id === `column-${keys}` && fan === 'down')
  );
}

/** Sends the card in hand, or else the chosen one, and says whether the keys name a place. */
function send(table: Table, hand: Hand, keys: string): boolean {
  const at = locate(table.places, table.cursor);
  const destination = placeForKeys(table.places, keys);
  if (!at || !destination) return false;
  hand.send(hand.held ?? at, destination.pile);
  return true;
}

/** Acts on a key, and says whether it was one of ours. */
function handle(table: Table, hand: Hand, key: string): boolean {
  const at = locate(table.places, table.cursor);
  if (!at) return false;
  const cursor = afterKey(table, table.cursor, key, hand.held !== null);
  if (cursor) {
    table.cursor = cursor;
    hand.hold(hand.held);
    table.cursorElement()?.scrollIntoView({ block: 'nearest' });
  } else if (key === ' ') {
    if (hand.held) table.cursor = exposedIn(at.place.id);
    hand.pickOrPut(at);
  } else if (key.toLowerCase() === 'd' && table.places.some(({ id }) => id === PACK)) {
    hand.turnStock();
  } else if (key === 'Escape' && hand.held) {
    hand.cancel();
  } else return send(table, hand, key.toLowerCase());
  return true;
}

/** Play by keyboard. The table is one tab stop, and Enter is the focused button's own click. */
export function listenToKeyboard(table: Table, hand: Hand): void {
  let waitingOne: ReturnType<typeof setTimeout> | undefined;
  const endWait = (digits: string): boolean => {
    clearTimeout(waitingOne);
    waitingOne = undefined;
    return send(table, hand, digits);
  };
  const press = (key: string): boolean => {
    if (waitingOne && /^\d$/.test(key)) return endWait(`1${key}`);
    if (waitingOne) endWait('1');
    if (key !== '1' || !placeForKeys(table.places, '10')) return handle(table, hand, key);
    waitingOne = setTimeout(() => endWait('1'), SECOND_DIGIT_MS);
    return true;
  };
  table.element.addEventListener('keydown', (event) => {
    // Some keyboards need Shift for each digit.
    if (!hasModifier(event) && event.key !== 'Shift' && press(event.key)) event.preventDefault();
  });
  // Firefox clicks a button when Space is released, even if the press was cancelled.
  table.element.addEventListener('keyup', (event) => {
    if (event.key === ' ') event.preventDefault();
  });
}
