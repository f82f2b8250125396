import type { Box } from '../../../src/core/art/index.js';
import { faceAt, firstShown, isInPicture, type Place, type Spot, topOf } from './piles.js';

/** Where the keyboard is. A depth past the end of a pile means its exposed card. */
export interface Cursor {
  placeId: string;
  depth: number;
}

interface LaidOut {
  places: readonly Place[];
  boxOf(place: Place): Box;
}

export const exposedIn = (placeId: string): Cursor => ({ placeId, depth: Infinity });

/** In a pyramid or a peak, only a face-up card is worth stopping at. */
const isStop = (place: Place): boolean => !isInPicture(place) || faceAt(topOf(place)) !== undefined;

/** If the cursor's place is no stop, the next one that is stands in for it, or else the last. */
export function locate(places: readonly Place[], cursor: Cursor): Spot | null {
  const named = places.findIndex(({ id }) => id === cursor.placeId);
  const place = places.slice(Math.max(0, named)).find(isStop) ?? places.findLast(isStop);
  if (!place) return null;
  return { place, depth: Math.max(firstShown(place), Math.min(cursor.depth, place.cards.length - 1)) };
}

/** The nearest place in the next row up (-1) or down (1), if there is such a row. */
function neighbour(table: LaidOut, place: Place, way: number): Place | undefined {
  const from = table.boxOf(place);
  const candidates = table.places
    .filter(isStop)
    .map((other) => {
      const { x, y } = table.boxOf(other);
      return { other, ahead: (y - from.y) * way, aside: Math.abs(x - from.x) };
    })
    // Beside the columns, a second row of cells or foundations is lower than them, yet not under them.
    .filter(({ ahead, other }) => ahead > 0 && (place.fan !== 'down' || way < 0 || other.fan === 'down'));
  return candidates.sort((a, b) => a.ahead - b.ahead || a.aside - b.aside)[0]?.other;
}

/** The cursor after an arrow key, or null for any other key. With a card in hand it moves by whole piles. */
export function afterKey(table: LaidOut, cursor: Cursor, key: string, holding: boolean): Cursor | null {
  const at = locate(table.places, cursor);
  if (!at) return null;
  const { place, depth } = at;
  if (key === 'ArrowLeft' || key === 'ArrowRight') {
    const inReadingOrder = table.places.filter(isStop).sort((a, b) => {
      const [first, second] = [table.boxOf(a), table.boxOf(b)];
      return first.y - second.y || first.x - second.x;
    });
    const index = inReadingOrder.indexOf(place) + (key === 'ArrowLeft' ? -1 : 1);
    return exposedIn((inReadingOrder.at(index % inReadingOrder.length) ?? place).id);
  }
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return null;
  const way = key === 'ArrowUp' ? -1 : 1;
  if (!holding && depth + way >= firstShown(place) && place.cards[depth + way])
    return { placeId: place.id, depth: depth + way };
  const next = neighbour(table, place, way);
  return next ? exposedIn(next.id) : cursor;
}
