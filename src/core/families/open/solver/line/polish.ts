// Shortens a line by trial and error: change one move, replay the rest as well as it will go, and keep the
// result if it still wins and is no longer. Changes that gain nothing are kept too, as they open up others.
import type { OpenState, Rules } from '../../engine.js';
import { type CardCode, cardOfHop, HOME, baseOfHop, type Hop, hopOf } from '../codes.js';
import { Links } from './links.js';

const NO_HOP = 0;
const TRIES_A_MOVE = 8;
/** A replay that has had to drop more moves than this has lost the thread. */
const MAX_DROPPED = 3;

/** One pass along the line, from its first move to its last. */
export function polish(rules: Rules, board: OpenState, hops: readonly Hop[], random: () => number): Hop[] {
  const links = new Links(rules, board);
  const done: Hop[] = [];
  let rest = [...hops];
  while (rest.length > 0) {
    for (let attempt = 0; attempt < TRIES_A_MOVE && rest.length > 0; attempt++) {
      const changed = change(links, rest, random);
      rest = (changed && replayLoosely(links, changed, rest.length)) ?? rest;
    }
    const hop = rest.shift();
    if (hop === undefined) break;
    links.play(hop);
    done.push(hop);
  }
  return done;
}

function change(links: Links, line: readonly Hop[], random: () => number): Hop[] | null {
  const pick = (count: number): number => Math.floor(random() * count);
  switch (pick(4)) {
    case 0:
      return line.slice(1);
    case 1: {
      // The first card goes somewhere else.
      const card = cardOfHop(line[0]);
      const hop = anyHopOf(links, card, pick(links.tables.basesOf[card].length));
      return hop === NO_HOP || hop === line[0] ? null : line.with(0, hop);
    }
    case 2: {
      // A later move comes first.
      for (let index = 1 + pick(line.length); index < line.length; index++) {
        if (links.allows(line[index])) return [line[index], ...line.toSpliced(index, 1)];
      }
      return null;
    }
    default: {
      // The first move waits.
      const index = 1 + pick(Math.min(line.length, 12));
      return line.slice(1).toSpliced(index, 0, line[0]);
    }
  }
}

/** The card's first legal move, trying its places from the given one on. */
function anyHopOf(links: Links, card: CardCode, first: number): Hop {
  const places = links.tables.basesOf[card];
  for (let offset = 0; offset < places.length; offset++) {
    const hop = hopOf(card, places[(first + offset) % places.length]);
    if (links.allows(hop)) return hop;
  }
  return NO_HOP;
}

/** Plays what it can of a line, and returns that if it wins within `maxLength`. It leaves `links` as it was. */
function replayLoosely(links: Links, line: readonly Hop[], maxLength: number): Hop[] | null {
  const played: Hop[] = [];
  const undos: Hop[] = [];
  let dropped = 0;
  for (let index = 0; index < line.length && links.inversions > 0 && dropped <= MAX_DROPPED; index++) {
    const hop = links.allows(line[index]) ? line[index] : standIn(links, line[index]);
    if (hop === NO_HOP) dropped++;
    else {
      undos.push(links.play(hop));
      played.push(hop);
    }
  }
  const wins = links.inversions === 0 && played.length <= maxLength;
  for (let index = undos.length - 1; index >= 0; index--) links.play(undos[index]);
  return wins ? played : null;
}

/** Another place for a card whose own is taken. */
function standIn(links: Links, hop: Hop): Hop {
  const card = cardOfHop(hop);
  const place = baseOfHop(hop);
  return place === HOME || place === links.under[card] ? NO_HOP : anyHopOf(links, card, 0);
}
