import { rankOf, suitOf } from '../../src/core/cards/cards.js';
import type { OpenState } from '../../src/core/families/open/engine.js';

/**
 * A late board from its columns ("KS QH", buried card first) and cells. Missing columns are empty,
 * and each foundation holds every card of its suit below the lowest one given.
 */
export function endgame(columns: string[], cells: (string | null)[] = []): OpenState {
  const piles = Array.from({ length: 8 }, (_, index) => columns[index]?.split(' ').filter(Boolean) ?? []);
  const foundations = { clubs: 13, diamonds: 13, hearts: 13, spades: 13 };
  for (const card of [...piles.flat(), ...cells].filter(Boolean) as any[]) {
    foundations[suitOf(card)] = Math.min(foundations[suitOf(card)], rankOf(card) - 1);
  }
  return { columns: piles, cells, foundations } as OpenState;
}

/** One move, KS to an empty column, lets auto complete finish. */
export const ONE_FROM_WON = endgame(['QS KS']);

/** Every column ends in a King or a Jack that fits nowhere. */
export const STUCK = endgame(['TC KC', 'TD KD', 'TH KH', 'TS KS', 'QC JC', 'QD JD', 'QH JH', 'QS JS']);

/** From Streets and Alleys deal 4, 8S can go between two nines for ever. */
export function shuttle(count: number) {
  return Array.from({ length: count }, (_, n) => ({ card: '8S', to: n % 2 ? 'column-7' : 'column-1' }));
}
