import { columnPile, type Pile } from '../cards/piles.js';
import type { PileSpot } from './family.js';

/** From one pile to the next, in card widths, and from the top row to the columns, in card heights. */
const PITCH = 1.15;

export const across = (place: number): number => +(place * PITCH).toFixed(3);

export function inTopRow(id: Pile, kind: PileSpot['kind'], place: number): PileSpot {
  return { id, kind, x: across(place), y: 0, fan: 'none' };
}

/** Side by side under the top row. */
export function columnSpots(length: number, firstPlace = 0): PileSpot[] {
  return Array.from({ length }, (_, index) => {
    return { id: columnPile(index), kind: 'column', x: across(firstPlace + index), y: PITCH, fan: 'down' };
  });
}
