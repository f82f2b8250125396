// A simulated player of Klondike, who follows the usual advice and looks one move ahead.
import type { Board } from '../../../cards/board.js';
import { type Card, KING, rankOf, suitOf } from '../../../cards/cards.js';
import type { Move } from '../../../cards/move.js';
import { isColumn, pileIndex } from '../../../cards/piles.js';
import type { Player } from '../../classic/simulated-player.js';
import { isSafe, type Klondike } from '../klondike.js';
import { buildsOn } from '../moves.js';

/** How much each kind of move appeals. A draw's appeal is 0. */
const APPEAL = {
  safe: 12,
  turnsUp: 8,
  emptiesColumn: 6,
  makesRoom: 5,
  home: 3,
  freesForHome: 2,
  builds: 1,
  none: -9,
};
/** What chance adds to or takes from an appeal, at most. */
const WHIM = 1.2;
/** After this many redeals with no other move, the player gives up. */
const IDLE_REDEALS = 3;

export function newPlayer(rules: Klondike, random: () => number): Player {
  const seenInStock = new Set<Card>();
  let idleRedeals = 0;
  return (board) => {
    for (const card of board.waste.slice(-rules.drawSize)) seenInStock.add(card);
    let [best, bestAppeal]: [Move | null, number] = [null, APPEAL.none / 2];
    for (const move of rules.moves(board)) {
      const { card } = move;
      const appeal =
        card === 'stock'
          ? 0
          : appealOf(rules, board, { ...move, card }, seenInStock, idleRedeals) + WHIM * (2 * random() - 1);
      if (appeal > bestAppeal) [best, bestAppeal] = [move, appeal];
    }
    if (best?.from === 'waste' && best.card !== 'stock') seenInStock.delete(best.card);
    if (best?.card !== 'stock') idleRedeals = 0;
    else if (best.to === 'stock' && ++idleRedeals > IDLE_REDEALS) return null;
    return best;
  };
}

function appealOf(
  rules: Klondike,
  board: Board,
  { card, from, to, count }: Move & { card: Card },
  seenInStock: ReadonlySet<Card>,
  idleRedeals: number,
): number {
  const { columns, faceDown, foundations } = board;
  if (from === 'foundation') return APPEAL.none;
  if (to === 'foundation' && isSafe(foundations, card)) return APPEAL.safe;
  const buriesOthers = (base: Card, index: number): boolean => faceDown[index] > 0 && base !== undefined;
  const waiting = columns.map(([base]) => base).filter(buriesOthers);

  if (!isColumn(from)) {
    if (to === 'foundation') return APPEAL.home;
    const hosts = (host: Card): boolean => waiting.some((base) => buildsOn(base, host));
    const helps = hosts(card) || [...seenInStock].some((next) => buildsOn(next, card) && hosts(next));
    // In draw one the card will come round again, so it can wait until it helps.
    return helps ? APPEAL.makesRoom : rules.drawSize === 1 && idleRedeals === 0 ? APPEAL.none : APPEAL.builds;
  }

  const index = pileIndex(from);
  const under = columns[index].at(-count - 1);
  if (!under && faceDown[index] > 0) return APPEAL.turnsUp + faceDown[index] / 2;
  if (to === 'foundation')
    return idleRedeals > 0 || board.stock + board.waste.length === 0 ? APPEAL.home : APPEAL.none;
  if (under) {
    const goesHome = (end: Card): boolean => foundations[suitOf(end)] === rankOf(end) - 1;
    return goesHome(under) && !goesHome(columns[pileIndex(to)].at(-1)!) ? APPEAL.freesForHome : APPEAL.none;
  }
  const isKingWaiting = [...waiting, ...seenInStock].some((other) => rankOf(other) === KING);
  return isKingWaiting && rankOf(card) !== KING ? APPEAL.emptiesColumn : APPEAL.none;
}
