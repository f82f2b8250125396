import {
  apply,
  type Board,
  canAutoComplete,
  cellPile,
  columnPile,
  formatBoard,
  type Intent,
  numberedDeal,
  resolve,
  type Rules,
  VARIANTS,
} from '../../src/engine/index.js';
import { type Attempt, type Heat, ONE_MOVE_FROM_WON } from './contestant.js';
import { runTimed, startUpMilliseconds, type TimedRun } from './timed-program.js';

const MOVE = /^Move (a|\d+) cards? from (stack|freecell) (\d+) to (stack|freecell|the foundations) ?(\d*)/gm;

/** Its "could not solve" is counted as an answer, though its presets skip moves and so prove nothing. */
export function runFcSolve({ variant, numbers, seconds }: Heat): Attempt[] {
  const rules = VARIANTS[variant];
  const command = [
    ...`fc-solve --freecells-num ${rules.cells} --stacks-num 8 --sequences-are-built-by rank`.split(' '),
    ...(rules.emptyColumn === 'king' ? ['--empty-stacks-filled-by', 'kings'] : []),
    ...'-l lg --display-moves -'.split(' '),
  ];
  const run = (board: Board): TimedRun => runTimed(command, formatBoard(board), seconds);
  const startUp = startUpMilliseconds(() => run(ONE_MOVE_FROM_WON));

  return numbers.map((number) => {
    const board = numberedDeal(rules, number);
    const { output, ms, megabytes } = run(board);
    const cost = { ms: Math.max(0, ms - startUp), megabytes };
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

/** Replays its line through our engine, which also shows that it read the board as we wrote it. */
function movesUntilAutoComplete(rules: Rules, start: Board, output: string): number {
  let board = start;
  let count = 0;
  for (const words of output.matchAll(MOVE)) {
    const move = resolve(rules, board, intentOf(board, words));
    if (!move.ok) throw new Error(`The engine refuses fc-solve's "${words[0]}": ${move.error}.`);
    board = apply(board, move.value);
    count++;
    if (canAutoComplete(board)) return count;
  }
  throw new Error("fc-solve's line does not win.");
}

function intentOf(board: Board, [text, count, fromKind, from, toKind, to]: string[]): Intent {
  const cards = fromKind === 'stack' ? board.columns[Number(from)] : [board.cells[Number(from)]];
  const card = cards.at(count === 'a' ? -1 : -Number(count));
  if (!card) throw new Error(`There is no card for fc-solve's "${text}".`);
  if (toKind === 'the foundations') return { card, to: 'foundation' };
  return { card, to: (toKind === 'stack' ? columnPile : cellPile)(Number(to)) };
}
