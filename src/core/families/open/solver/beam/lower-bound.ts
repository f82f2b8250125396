// A move changes what one card lies on, even when a run goes with it. So a count of the cards that must each leave
// what they lie on is a lower bound on the moves to a win, under any rules.
import { type Base, type CardCode, CARDS, HOME, rankOfCode } from '../codes.js';
import type { Links } from '../line/links.js';

export function lowerBound(links: Links): number {
  return CARDS.filter((card) => mustLeave(links, card, links.under[card])).length;
}

/**
 * Whether `card`, lying on `base`, has to be moved off it before auto complete can take over. It has to if `base` is of
 * a lower rank, or if a card further down is on a lower rank and cannot carry this one away in a run.
 */
export function mustLeave({ rules, tables, under }: Links, card: CardCode, base: Base): boolean {
  if (base <= HOME) return false;
  if (rankOfCode(card) > rankOfCode(base)) return true;
  if (rules.runs && tables.buildsOn(card, base)) return false;
  for (let lower = base; under[lower] > HOME; lower = under[lower]) {
    if (rankOfCode(lower) > rankOfCode(under[lower])) return true;
  }
  return false;
}
