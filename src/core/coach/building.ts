// What a move is for, in the games that build on columns.
import type { Board } from '../cards/board.js';
import { ACE, type Card, rankOf, suitOf } from '../cards/cards.js';
import { isColumn, type Pile } from '../cards/piles.js';
import type { Family } from '../families/family.js';
import { columnOf, exposedIn, type Foreseen, type Purpose, purpose } from './purpose.js';

type Rules = Pick<Family, 'family' | 'traits'>;

export function purposeOfBuilding(rules: Rules, now: Foreseen, ahead: readonly Foreseen[]): Purpose | null {
  const { move, after } = now;
  if (move.from === 'foundation' || move.from === 'waste')
    return holding(now, ahead) ?? nextGain(rules, ahead);
  if (!isColumn(move.from)) return purpose('clear_cell');
  const uncovered = exposedIn(after, move.from);
  if (!uncovered) return isEmptyColumnUseful(rules) ? purpose('empty_column') : holding(now, ahead);
  return (
    (rules.family === 'spider' ? tidying(now, ahead) : freeing(after, uncovered)) ??
    digging(rules, now, ahead) ??
    makingRoom(now, ahead) ??
    holding(now, ahead) ??
    (ahead.at(0)?.move.from === move.from || move.to === 'foundation' ? null : nextGain(rules, ahead)) ??
    purpose('uncover', uncovered)
  );
}

function freeing({ foundations }: Board, card: Card): Purpose | null {
  if (rankOf(card) === ACE) return purpose('free_ace', card);
  return foundations[suitOf(card)] === rankOf(card) - 1 ? purpose('free_for_foundation', card) : null;
}

/** Spider sends only whole runs home, and deals only when no column is empty. */
function tidying({ move, after }: Foreseen, ahead: readonly Foreseen[]): Purpose | null {
  const column = columnOf(after, move.to)!;
  if (column.length === move.count) return ahead.at(0)?.move.card === 'stock' ? purpose('allow_deal') : null;
  const [host, card] = column.slice(-move.count - 1);
  const left = exposedIn(after, move.from)!;
  const wasInSuit = suitOf(left) === suitOf(card) && rankOf(left) === rankOf(host);
  return suitOf(host) === suitOf(card) && !wasInSuit ? purpose('join_suit') : null;
}

/** The line goes on taking cards off this column, until one goes home or turns up, or none is left. */
function digging(rules: Rules, { move: { from } }: Foreseen, ahead: readonly Foreseen[]): Purpose | null {
  for (const next of ahead) {
    if (next.move.to === from) return null;
    if (next.move.from !== from) continue;
    if (next.move.to === 'foundation') return purpose('dig_out', next.move.card);
    if (next.turnsUp) return purpose('towards_turn_up');
    if (empties(rules, next)) return purpose('start_emptying');
  }
  return null;
}

function makingRoom({ move }: Foreseen, ahead: readonly Foreseen[]): Purpose | null {
  return nextToLandOn(move.from, 'make_room', ahead);
}

function holding({ move }: Foreseen, ahead: readonly Foreseen[]): Purpose | null {
  return isColumn(move.to) ? nextToLandOn(move.to, 'make_place', ahead) : null;
}

/** For the card that the line puts on `pile`, if it does so before it takes one off. */
function nextToLandOn(pile: Pile, code: Purpose['code'], ahead: readonly Foreseen[]): Purpose | null {
  const next = ahead.find(({ move }) => move.from === pile || move.to === pile)?.move;
  return next?.to === pile ? purpose(code, next.card) : null;
}

/** The next thing in the line that a player would call progress. */
function nextGain(rules: Rules, ahead: readonly Foreseen[]): Purpose | null {
  for (const next of ahead) {
    if (next.move.to === 'foundation') return purpose('towards_home', next.move.card);
    if (next.turnsUp) return purpose('towards_turn_up');
    if (empties(rules, next)) return purpose('towards_empty_column');
  }
  return null;
}

function empties(rules: Rules, { move, after }: Foreseen): boolean {
  return columnOf(after, move.from)?.length === 0 && isEmptyColumnUseful(rules);
}

function isEmptyColumnUseful({ traits }: Rules): boolean {
  return traits.emptyColumn !== 'none';
}
