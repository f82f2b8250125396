import type { TableLayout } from '../../../src/core/art/index.js';
import { boxOf, type Place } from './piles.js';

/** Where the keyboard is. A depth past the end of a pile means its exposed card. */
export interface Cursor {
  placeId: string;
  depth: number;
}

export const exposedIn = (placeId: string): Cursor => ({ placeId, depth: Infinity });

export function locate(places: readonly Place[], cursor: Cursor): { place: Place; depth: number } | null {
  const place =
    places.find(({ id }) => id === cursor.placeId) ?? places.find(({ kind }) => kind === 'column');
  return place ? { place, depth: Math.min(cursor.depth, place.cards.length - 1) } : null;
}

/** The nearest place in the next row up (-1) or down (1), if there is such a row. */
function neighbour(
  places: readonly Place[],
  layout: TableLayout,
  place: Place,
  way: number,
): Place | undefined {
  const from = boxOf(layout, place);
  const candidates = places
    .map((other) => {
      const { x, y } = boxOf(layout, other);
      return { other, ahead: (y - from.y) * way, aside: Math.abs(x - from.x) };
    })
    // Beside the columns, a second row of cells or foundations is lower than them, yet not under them.
    .filter(
      ({ ahead, other }) => ahead > 0 && (place.kind !== 'column' || way < 0 || other.kind === 'column'),
    );
  return candidates.sort((a, b) => a.ahead - b.ahead || a.aside - b.aside)[0]?.other;
}

/** The cursor after an arrow key, or null for any other key. With a card in hand it moves by whole piles. */
export function step(
  { places, layout }: { places: readonly Place[]; layout: TableLayout },
  cursor: Cursor,
  key: string,
  holding: boolean,
): Cursor | null {
  const at = locate(places, cursor);
  if (!at) return null;
  const { place, depth } = at;
  if (key === 'ArrowLeft' || key === 'ArrowRight') {
    const inReadingOrder = places.toSorted((a, b) => {
      const [first, second] = [boxOf(layout, a), boxOf(layout, b)];
      return first.y - second.y || first.x - second.x;
    });
    const index = inReadingOrder.indexOf(place) + (key === 'ArrowLeft' ? -1 : 1);
    return exposedIn((inReadingOrder.at(index % places.length) ?? place).id);
  }
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return null;
  const way = key === 'ArrowUp' ? -1 : 1;
  if (place.kind === 'column' && !holding && place.cards[depth + way])
    return { placeId: place.id, depth: depth + way };
  const next = neighbour(places, layout, place, way);
  return next ? exposedIn(next.id) : cursor;
}
