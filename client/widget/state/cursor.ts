import type { Place } from './piles.js';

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

/** Which of the table's eight positions across a place stands in. */
export function positionOf(places: readonly Place[], place: Place): number {
  const index = places.filter(({ kind }) => kind === place.kind).indexOf(place);
  return place.kind === 'foundation' ? index + 2 : index;
}

function nearestInOtherRow(places: readonly Place[], place: Place): Place {
  const distance = (other: Place): number => Math.abs(positionOf(places, other) - positionOf(places, place));
  const row = places.filter(({ kind }) => (kind === 'column') !== (place.kind === 'column'));
  return row.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest));
}

/** The cursor after an arrow key, or null for any other key. With a card in hand it moves by whole piles. */
export function step(places: readonly Place[], cursor: Cursor, key: string, holding: boolean): Cursor | null {
  const at = locate(places, cursor);
  if (!at) return null;
  const { place, depth } = at;
  const inColumn = place.kind === 'column';
  const beside = (offset: number): Cursor =>
    exposedIn((places.at((places.indexOf(place) + offset) % places.length) ?? place).id);
  switch (key) {
    case 'ArrowLeft':
      return beside(-1);
    case 'ArrowRight':
      return beside(1);
    case 'ArrowUp':
      if (!inColumn) return cursor;
      return depth > 0 && !holding
        ? { placeId: place.id, depth: depth - 1 }
        : exposedIn(nearestInOtherRow(places, place).id);
    case 'ArrowDown':
      return inColumn
        ? { placeId: place.id, depth: depth + 1 }
        : exposedIn(nearestInOtherRow(places, place).id);
    default:
      return null;
  }
}
