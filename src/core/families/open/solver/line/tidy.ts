import type { OpenState, Rules } from '../../engine.js';
import { cardOfHop, CODE_COUNT, HOME, baseOfHop, type Hop, hopOf } from '../codes.js';
import { Links } from './links.js';

/** What each card lies on, further along the line. */
const ahead = new Uint8Array(CODE_COUNT);

/**
 * Always goes to the last position of the line that one move can reach. That merges single moves into runs,
 * and leaves no position in the line twice. It stops where auto complete takes over.
 */
export function tidy(rules: Rules, board: OpenState, hops: readonly Hop[]): Hop[] {
  const links = new Links(rules, board);
  const tidied: Hop[] = [];

  for (let done = 0; done < hops.length && links.inversions > 0;) {
    ahead.set(links.under);
    let leap = hops[done];
    let landing = done + 1;
    // The cards that lie elsewhere by then: their number, and their sum, which names the card when it is alone.
    let moved = 0;
    let movedSum = 0;
    // Once two cards are home for good, no single move reaches the rest of the line.
    let homeForGood = 0;
    for (let index = done; index < hops.length && homeForGood < 2; index++) {
      const card = cardOfHop(hops[index]);
      const onto = baseOfHop(hops[index]);
      const change = Number(onto !== links.under[card]) - Number(ahead[card] !== links.under[card]);
      if (onto === HOME && !rules.takeBack) homeForGood++;
      ahead[card] = onto;
      moved += change;
      movedSum += change * card;
      if (moved === 0) [leap, landing] = [0, index + 1];
      else if (moved === 1 && links.allows(hopOf(movedSum, ahead[movedSum]))) {
        [leap, landing] = [hopOf(movedSum, ahead[movedSum]), index + 1];
      }
    }
    done = landing;
    if (leap === 0) continue;
    links.play(leap);
    tidied.push(leap);
  }
  return tidied;
}
