// Turns the steps of a search into the player's moves, by putting back the draws and the moves between twins.
import { type Card, KING, rankOf, suitOf } from '../../../cards/cards.js';
import type { Move } from '../../../cards/move.js';
import { columnPile, isColumn, type Pile, pileIndex } from '../../../cards/piles.js';
import type { ClassicState } from '../../classic/state.js';
import { playStep } from '../../play.js';
import { isSafe, type Klondike } from '../klondike.js';
import { buildsOn, stockMove } from '../moves.js';
import { cardOfStep, decodeCard, encodeCard, goesHome, type Step, toColumn, toHome } from './codes.js';

/**
 * The line ends where auto complete takes over. With `autoHome`, the steps of a card that auto home has taken are left
 * out. That card is safe, and so is any that would be built on it, so the other steps stay legal.
 */
export function spell(
  rules: Klondike,
  start: ClassicState,
  steps: readonly Step[],
  autoHome = false,
): Move[] {
  const moves: Move[] = [];
  let state = start;
  for (const [index, step] of steps.entries()) {
    const card = decodeCard(cardOfStep(step));
    const leavesAt = (host: Card): number => steps.indexOf(toHome(encodeCard(host)), index) >>> 0;
    while (!rules.canAutoComplete(state)) {
      const isHome = state.foundations[suitOf(card)] >= rankOf(card);
      if (isHome && (goesHome(step) || (autoHome && isSafe(state.foundations, card)))) break;
      const move = moveTowards(rules, state, card, goesHome(step), leavesAt);
      moves.push(move);
      state = playStep(rules, state, move, autoHome).state;
      if (move.card === card) break;
    }
  }
  return moves;
}

/** The reverse of `spell`. */
export function stepsOf(rules: Klondike, start: ClassicState, line: readonly Move[]): Step[] {
  const steps: Step[] = [];
  let state = start;
  for (const move of line) {
    const { card, from, to } = move;
    if (card !== 'stock' && to === 'foundation') steps.push(toHome(encodeCard(card)));
    else if (card !== 'stock' && !isBetweenTwins(state, card, from)) steps.push(toColumn(encodeCard(card)));
    state = rules.apply(state, move).state;
  }
  return steps;
}

/** A King that goes from one empty column to another counts too. */
function isBetweenTwins({ columns, faceDown }: ClassicState, card: Card, from: Pile): boolean {
  if (!isColumn(from)) return false;
  const index = pileIndex(from);
  return columns[index][0] !== card || (rankOf(card) === KING && faceDown[index].length === 0);
}

/** The card's own move, or one that must come before it. `leavesAt` tells how soon a card goes home. */
function moveTowards(
  rules: Klondike,
  state: ClassicState,
  card: Card,
  isToHome: boolean,
  leavesAt: (host: Card) => number,
): Move {
  const { columns, stock, waste, foundations } = state;
  const source = columns.findIndex((column) => column.includes(card));
  const isHome = foundations[suitOf(card)] >= rankOf(card);
  if (source < 0 && !isHome && waste.at(-1) !== card) {
    if (!stock.includes(card) && !waste.includes(card))
      throw new Error(`The line moves ${card} while it is face down.`);
    return stockMove(stock.length, waste.length, rules.drawSize)!;
  }

  const from = source >= 0 ? columnPile(source) : isHome ? 'foundation' : 'waste';
  const run = source >= 0 ? columns[source].slice(columns[source].indexOf(card)) : [card];
  if (isToHome && run.length === 1) return { card, from, to: 'foundation', count: 1 };

  const moving = isToHome ? run.slice(1) : run;
  const to = hostFor(columns, moving[0], leavesAt);
  if (to) return { card: moving[0], from, to, count: moving.length };
  // Auto home has taken the host, so the card is safe.
  return (from === 'waste' ? null : rules.safeMove(state)) ?? { card, from, to: 'foundation', count: 1 };
}

/** Of two twins, the one that stays longer, so that the card is less likely to be in the way. */
function hostFor(columns: readonly Card[][], card: Card, leavesAt: (host: Card) => number): Pile | null {
  const ends = columns.map((column) => column.at(-1));
  const hosts = ends.filter((end): end is Card => end !== undefined && buildsOn(card, end));
  const host = hosts.length > 1 && leavesAt(hosts[1]) > leavesAt(hosts[0]) ? hosts[1] : hosts[0];
  const index = host || rankOf(card) === KING ? ends.indexOf(host) : -1;
  return index < 0 ? null : columnPile(index);
}
