// Two good wins of a deal make many of the same moves, but seldom in the same order. So lines are compared by their
// stretches of consecutive moves, and by the cards alone: another cell, empty column or column order changes nothing.
import type { Move } from '../cards/move.js';

const STRETCH = 4;
/** Short wins that were found apart nearly always share under half of their stretches. */
const COPIED_SHARE = 0.6;

/** Which moves are compared, and how many of them a line needs before a person is unlikely to find it too. */
const COMPARISONS: readonly { counts: (move: Move) => boolean; least: number }[] = [
  // Without the cards that go home, since auto home sends those in an order of its own.
  { counts: ({ card, to }) => card !== 'stock' && to !== 'foundation', least: 20 },
  { counts: ({ card }) => card !== 'stock', least: 30 },
];

/** Whether most of `line` is in `played`, whatever else that holds. */
export function followsLine(played: readonly Move[], line: readonly Move[]): boolean {
  return COMPARISONS.some(({ counts, least }) => {
    const compared = line.filter(counts);
    if (compared.length < least) return false;
    const [own, theirs] = [new Set(stretchesOf(played.filter(counts))), stretchesOf(compared)];
    return theirs.filter((stretch) => own.has(stretch)).length >= theirs.length * COPIED_SHARE;
  });
}

function stretchesOf(moves: readonly Move[]): string[] {
  const cards = moves.map(({ card }) => card);
  return cards.slice(STRETCH - 1).map((_, start) => cards.slice(start, start + STRETCH).join());
}
