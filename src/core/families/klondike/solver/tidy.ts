// Takes out of a winning line the steps that it does not need.
import { cardOfStep, type Step } from './codes.js';
import type { Layout } from './layout.js';
import { Position } from './position.js';

/** Tries the line without each step, and without it and its card's next one, until nothing more can go. */
export function tidy(layout: Layout, line: readonly Step[]): readonly Step[] {
  const start = Position.atStart(layout);
  let best = line;
  let length = winLength(start, best);
  for (let before = Infinity; length.moves < before;) {
    before = length.moves;
    for (let index = length.steps - 1; index >= 0; index--) {
      for (const edited of editsAt(best, index)) {
        const edit = winLength(start, edited);
        if (edit.moves >= length.moves) continue;
        [best, length] = [edited.slice(0, edit.steps), edit];
        break;
      }
    }
  }
  return best.slice(0, length.steps);
}

function editsAt(line: readonly Step[], index: number): Step[][] {
  const without = line.toSpliced(index, 1);
  const next = without.findIndex((step, at) => at >= index && cardOfStep(step) === cardOfStep(line[index]));
  if (next < 0) return [without];
  const withoutBoth = without.toSpliced(next, 1);
  return [withoutBoth, without, withoutBoth.toSpliced(index, 0, without[next])];
}

/** How far the line goes before it wins. Its moves include the draws, and are Infinity if it does not win. */
function winLength(start: Position, line: readonly Step[]): { steps: number; moves: number } {
  const position = new Position(start.layout);
  position.copy(start);
  let [steps, moves] = [0, 0];
  for (; !position.isWon; steps++) {
    if (steps === line.length || !position.allows(line[steps])) return { steps, moves: Infinity };
    moves += position.movesFor(line[steps]);
    position.play(line[steps]);
  }
  return { steps, moves };
}
