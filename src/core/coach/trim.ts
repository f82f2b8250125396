// Leaves moves out of a win. What remains is always replayed as a player would send it, under the game's settings.
import type { Move } from '../cards/move.js';
import type { Family } from '../families/family.js';
import { playStep } from '../families/play.js';

/** A game with no move played yet. */
export interface Table<Own> {
  rules: Family<Own>;
  start: Own;
  autoHome: boolean;
  autoComplete: boolean;
}

export interface Ply {
  /** Its place in the line that was given, from 1. */
  number: number;
  move: Move;
}

interface PlayedPly<Own> extends Ply {
  /** With any automatic moves played. */
  after: Own;
}

/** Once this many later moves have become illegal, the line has gone astray and is not followed further. */
const MOST_PASSED_OVER = 8;

/** The line without the moves that are illegal when their turn comes or follow the win. Null if that does not win. */
export function playThrough<Own>(table: Table<Own>, line: readonly Move[]): PlayedPly<Own>[] | null {
  const plies = line.map((move, index) => ({ number: index + 1, move }));
  return playOut(table, table.start, plies, Infinity);
}

/** Drops moves for as long as the rest still wins, or until `isTimeUp`. */
export function trim<Own>(table: Table<Own>, win: readonly PlayedPly<Own>[], isTimeUp: () => boolean): Ply[] {
  let line = withoutLoops(table, win);
  for (let before = Infinity; line.length < before;) {
    before = line.length;
    // From the end, where a trial is cheap, so that the long trials meet a line that is short already.
    for (let index = line.length - 1; index >= 0 && !isTimeUp(); index--) {
      const state = index === 0 ? table.start : line[index - 1].after;
      const rest = playOut(table, state, line.slice(index + 1), MOST_PASSED_OVER);
      if (rest) line = [...line.slice(0, index), ...rest];
    }
    line = withoutLoops(table, line);
  }
  return line;
}

function playOut<Own>(
  table: Table<Own>,
  from: Own,
  plies: readonly Ply[],
  mostPassedOver: number,
): PlayedPly<Own>[] | null {
  const { rules, autoHome, autoComplete } = table;
  const isOver = (state: Own): boolean => (autoComplete ? rules.canAutoComplete(state) : rules.isWon(state));
  const played: PlayedPly<Own>[] = [];
  let state = from;
  for (const [index, { number, move: asked }] of plies.entries()) {
    if (isOver(state)) break;
    if (index - played.length > mostPassedOver) return null;
    const move = rules.resolve(rules.view(state), asked);
    if (!move.ok) continue;
    state = playStep(rules, state, move.value, autoHome).state;
    played.push({ number, move: move.value, after: state });
  }
  return isOver(state) ? played : null;
}

/** Cuts out every stretch that comes back to exactly the state that it left. */
function withoutLoops<Own>({ rules, start }: Table<Own>, line: readonly PlayedPly<Own>[]): PlayedPly<Own>[] {
  const keys = [start, ...line.map(({ after }) => after)].map((state) => rules.layoutKey(state));
  const lastVisit = new Map(keys.map((key, played) => [key, played]));
  const kept: PlayedPly<Own>[] = [];
  for (
    let played = lastVisit.get(keys[0])!;
    played < line.length;
    played = lastVisit.get(keys[played + 1])!
  ) {
    kept.push(line[played]);
  }
  return kept;
}
