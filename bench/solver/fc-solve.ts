import { cellPile, columnPile } from '../../src/core/cards/piles.js';
import {
  apply,
  type OpenState,
  canAutoComplete,
  formatBoard,
  type OpenIntent,
  numberedDeal,
  resolve,
  type Rules,
} from '../../src/core/families/open/engine.js';
import type { VariantId } from '../../src/core/families/variants.js';
import { type Attempt, type Heat, openRulesOf } from './contestant.js';
import { runNetOfStartUp, runTimed, type TimedRun } from './timed-program.js';

const MOVE = /^Move (a|\d+) cards? from (stack|freecell) (\d+) to (stack|freecell|the foundations) ?(\d*)/gm;

const BUILT_BY = { any: 'rank', alternate: 'alternate_color', suit: 'suit' };
const FILLED_BY = { any: 'any', king: 'kings', none: 'none' };
const MOST_COLUMNS = 10;

export function fcSolveCanPlay(variant: VariantId): boolean {
  const rules = openRulesOf(variant);
  return rules?.direction === 'down' && rules.columnHeights.length <= MOST_COLUMNS;
}

/**
 * Its "could not solve" is counted as an answer, though its presets skip moves and so prove nothing. So is a line
 * with an illegal move, which it often gives where only Kings fill a column. Such a line has no length.
 */
export function runFcSolve({ variant, numbers, seconds }: Heat, preset: string): Attempt[] {
  const rules = openRulesOf(variant)!;
  const command = [
    `fc-solve --freecells-num ${rules.cells} --stacks-num ${rules.columnHeights.length}`,
    `--sequences-are-built-by ${BUILT_BY[rules.build]} --empty-stacks-filled-by ${FILLED_BY[rules.emptyColumn]}`,
    `-l ${preset} --display-moves -`,
  ].flatMap((words) => words.split(' '));
  const run = (board: OpenState): TimedRun => runTimed(command, formatBoard(board), seconds);
  const boards = numbers.map((number) => numberedDeal(rules, number));

  return runNetOfStartUp(boards, oneMoveFromWon(rules), run).map(({ output, ...cost }, index) => {
    const board = boards[index];
    if (output.includes('This game is solveable')) {
      return { verdict: 'winnable', length: movesUntilAutoComplete(rules, board, output), ...cost };
    }
    return {
      verdict: output.includes('I could not solve') ? 'unwinnable' : 'unknown',
      length: null,
      ...cost,
    };
  });
}

function oneMoveFromWon({ columnHeights, cells }: Rules): OpenState {
  return {
    columns: columnHeights.map((_, index) => (index === 0 ? ['KS'] : [])),
    cells: Array.from({ length: cells }, () => null),
    foundations: { clubs: 13, diamonds: 13, hearts: 13, spades: 12 },
  };
}

/** Replays its line through our engine, which also shows that it read the board as we wrote it. */
function movesUntilAutoComplete(rules: Rules, start: OpenState, output: string): number | null {
  let board = start;
  let count = 0;
  for (const words of output.matchAll(MOVE)) {
    const move = resolve(rules, board, intentOf(board, words));
    if (!move.ok) return null;
    board = apply(board, move.value);
    count++;
    if (canAutoComplete(board)) return count;
  }
  throw new Error("fc-solve's line does not win.");
}

function intentOf(board: OpenState, [text, count, fromKind, from, toKind, to]: string[]): OpenIntent {
  const cards = fromKind === 'stack' ? board.columns[Number(from)] : [board.cells[Number(from)]];
  const card = cards.at(count === 'a' ? -1 : -Number(count));
  if (!card) throw new Error(`There is no card for fc-solve's "${text}".`);
  if (toKind === 'the foundations') return { card, to: 'foundation' };
  return { card, to: (toKind === 'stack' ? columnPile : cellPile)(Number(to)) };
}
