// Which searches compute, and which gives up its thread when there is none to spare.
import type { Urgency } from '../job.js';
import { type FairShares, levelOfDifference, type Parties } from './fair-shares.js';

/** The milliseconds that an interactive job gets ahead of everything else. Nearly every hint ends within them. */
export const FIRST_SLICE = 100;

export interface Contender {
  /** `spent` is the solver time of the whole job. */
  account: { urgency: Urgency; spent: number };
  parties: Parties;
  /** The milliseconds that calling the search off would waste. */
  progress: number;
  thread?: object;
}

export function isInFirstSlice({ account }: Contender): boolean {
  return account.urgency === 'interactive' && account.spent < FIRST_SLICE;
}

function isBackground({ account }: Contender): boolean {
  return account.urgency === 'background';
}

function holdsThread({ thread }: Contender): boolean {
  return thread !== undefined;
}

/**
 * `searches` are in order of arrival, which those that wait for a thread keep. Of a player's two that have threads the
 * later goes first, since the player has moved on from the earlier.
 */
export function inOrderOfTurn<Search extends Contender>(
  searches: readonly Search[],
  shares: FairShares,
): Search[] {
  const first = (test: (search: Contender) => boolean, a: Contender, b: Contender): number =>
    Number(test(b)) - Number(test(a));
  return searches.toSorted(
    (a, b) =>
      first(isInFirstSlice, a, b) ||
      first((search) => isInFirstSlice(search) && holdsThread(search), a, b) ||
      -first(isBackground, a, b) ||
      shares.compare(a.parties, b.parties) ||
      first(({ account }) => account.urgency === 'interactive', a, b) ||
      first(holdsThread, a, b) ||
      (holdsThread(a) ? searches.indexOf(b) - searches.indexOf(a) : 0),
  );
}

/**
 * Which of `holders` must give its thread to `newcomer` and start again later, if any. A first slice displaces any
 * longer search. Otherwise the holder's party must have used much more time, or hold two threads more. Of those, it
 * is the one with least to lose.
 */
export function searchToCallOff<Search extends Contender>(
  newcomer: Contender,
  holders: readonly Search[],
  shares: FairShares,
): Search | undefined {
  const heldBy = ({ parties }: Contender, level: number): number =>
    holders.filter((holder) => holder.parties[level] === parties[level]).length;

  const mustGiveWay = (holder: Contender): boolean => {
    if (isBackground(newcomer) || isInFirstSlice(holder)) return false;
    if (isBackground(holder) || isInFirstSlice(newcomer)) return true;
    // Twice its progress, so that a search cannot earn its own calling off by running.
    if (shares.compare(holder.parties, newcomer.parties) > 2 * holder.progress + FIRST_SLICE) return true;
    const level = levelOfDifference(holder.parties, newcomer.parties);
    return level >= 0 && heldBy(holder, level) > heldBy(newcomer, level) + 1;
  };
  const candidates = holders.filter(mustGiveWay).toSorted((a, b) => a.progress - b.progress);
  return candidates.find(isBackground) ?? candidates[0];
}
