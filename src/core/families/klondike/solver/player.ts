// A simulated player of Klondike, who follows the usual advice and remembers which cards have come up in the stock.
import type { Board } from '../../../cards/board.js';
import { type Card, KING, rankOf, suitOf } from '../../../cards/cards.js';
import type { Move } from '../../../cards/move.js';
import { isColumn, pileIndex } from '../../../cards/piles.js';
import type { Player } from '../../classic/simulated-player.js';
import { isSafe, type Klondike } from '../klondike.js';
import { buildsOn } from '../moves.js';

/** How much each kind of move appeals. */
const APPEAL = {
  safe: 12,
  turnsUp: 8,
  emptiesColumn: 6,
  makesRoom: 5,
  home: 3,
  freesForHome: 2,
  builds: 1,
  draw: 0,
  none: -Infinity,
};
/** What chance adds to or takes from an appeal, at most. */
const WHIM = 1.6;
/** After this many redeals with no other move, the player gives up. */
const IDLE_REDEALS = 3;

/** What the player has in mind when weighing a move. */
interface Outlook {
  board: Board;
  /** The cards that lie on a face-down one. */
  blockers: readonly Card[];
  seenInStock: readonly Card[];
  /** Whether a whole pass has brought nothing, so that any move is worth trying. */
  isImpatient: boolean;
}

export function newPlayer(rules: Klondike, random: () => number): Player {
  const seenInStock = new Set<Card>();
  let idleRedeals = 0;
  return (board) => {
    for (const card of board.waste.slice(-rules.drawSize)) seenInStock.add(card);
    const outlook: Outlook = {
      board,
      blockers: board.columns.filter((_, index) => board.faceDown[index] > 0).map(([base]) => base),
      seenInStock: [...seenInStock],
      isImpatient: idleRedeals > 0 || seenInStock.size + board.stock === 0,
    };
    let best: Move | null = null;
    let bestAppeal = APPEAL.none;
    for (const move of rules.moves(board)) {
      const appeal =
        move.card === 'stock'
          ? APPEAL.draw
          : appealOf(rules, move.card, move, outlook) + WHIM * (2 * random() - 1);
      if (appeal > bestAppeal) [best, bestAppeal] = [move, appeal];
    }
    if (!best) return null;
    if (best.card !== 'stock') {
      seenInStock.delete(best.card);
      idleRedeals = 0;
    } else if (best.to === 'stock') idleRedeals++;
    return idleRedeals > IDLE_REDEALS ? null : best;
  };
}

function appealOf(rules: Klondike, card: Card, move: Move, outlook: Outlook): number {
  if (move.from === 'foundation') return APPEAL.none;
  if (move.to === 'foundation' && isSafe(outlook.board.foundations, card)) return APPEAL.safe;
  if (isColumn(move.from)) return appealFromColumn(card, move, outlook);
  if (move.to === 'foundation') return APPEAL.home;

  const { blockers, seenInStock, isImpatient } = outlook;
  const takesBlocker = (host: Card): boolean => blockers.some((blocker) => buildsOn(blocker, host));
  if (takesBlocker(card) || seenInStock.some((next) => buildsOn(next, card) && takesBlocker(next))) {
    return APPEAL.makesRoom;
  }
  // In draw one the card will come round again, so it can wait until it helps.
  return rules.drawSize === 1 && !isImpatient ? APPEAL.none : APPEAL.builds;
}

function appealFromColumn(card: Card, { from, to, count }: Move, outlook: Outlook): number {
  const { columns, faceDown, foundations } = outlook.board;
  const under = columns[pileIndex(from)].at(-count - 1);
  const hidden = faceDown[pileIndex(from)];
  if (!under && hidden > 0) return APPEAL.turnsUp + hidden / 2;
  if (to === 'foundation') return outlook.isImpatient ? APPEAL.home : APPEAL.none;
  if (under) {
    const fitsHome = (end: Card): boolean => foundations[suitOf(end)] === rankOf(end) - 1;
    return fitsHome(under) && !fitsHome(columns[pileIndex(to)].at(-1)!) ? APPEAL.freesForHome : APPEAL.none;
  }
  const isKingWaiting = [...outlook.blockers, ...outlook.seenInStock].some((other) => rankOf(other) === KING);
  return isKingWaiting && rankOf(card) !== KING ? APPEAL.emptiesColumn : APPEAL.none;
}
