// What the times of a game's moves show. A time of 0 is a move that came in one request with the move before it.

/** A person can keep up a rhythm for a while. */
const LEAST_EVEN_MOVES = 16;
/** How far a network may move a script's beat: this many milliseconds, or this share of a slow beat. */
const JITTER = { milliseconds: 150, share: 0.2 };
const EVEN_SHARE = { ofMoves: 0.85, ofTime: 0.75 };

/** The widget sends each move in a request of its own, even those that waited for the network. */
export function isBatched(times: readonly number[]): boolean {
  return times.filter((time) => time === 0).length > times.length / 2;
}

/**
 * Whether most of the game went by at one beat. Moves that queued up in an outage arrive at the network's beat, but
 * take little of the game's time, so the share of the time counts as well as that of the moves.
 */
export function isEven(times: readonly number[]): boolean {
  const gaps = times.filter((time) => time > 0);
  const beat = gaps.toSorted((a, b) => a - b)[gaps.length >> 1];
  const tolerance = Math.max(JITTER.milliseconds, beat * JITTER.share);
  const even = gaps.filter((gap) => Math.abs(gap - beat) <= tolerance);
  return (
    even.length >= Math.max(LEAST_EVEN_MOVES, gaps.length * EVEN_SHARE.ofMoves) &&
    sum(even) >= sum(gaps) * EVEN_SHARE.ofTime
  );
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
