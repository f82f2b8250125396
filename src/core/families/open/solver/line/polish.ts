// Shortens a line by trial and error: change one move, replay the rest as well as it will go, and keep the
// result if it still wins and is no longer. Changes that gain nothing are kept too, as they open up others.
import type { Board, Rules } from '../../index.js';
import { type CardCode, cardOfStep, HOME, placeOfStep, type Step, stepOf } from '../codes.js';
import { Links } from './links.js';

const NO_STEP = 0;
const TRIES_A_MOVE = 8;
/** A replay that has had to drop more moves than this has lost the thread. */
const MAX_DROPPED = 3;

/** One pass along the line, from its first move to its last. */
export function polish(rules: Rules, board: Board, steps: readonly Step[], random: () => number): Step[] {
  const links = new Links(rules, board);
  const done: Step[] = [];
  let rest = [...steps];
  while (rest.length > 0) {
    for (let attempt = 0; attempt < TRIES_A_MOVE && rest.length > 0; attempt++) {
      const changed = change(links, rest, random);
      rest = (changed && replayLoosely(links, changed, rest.length)) ?? rest;
    }
    const step = rest.shift();
    if (step === undefined) break;
    links.play(step);
    done.push(step);
  }
  return done;
}

function change(links: Links, line: readonly Step[], random: () => number): Step[] | null {
  const pick = (count: number): number => Math.floor(random() * count);
  switch (pick(4)) {
    case 0:
      return line.slice(1);
    case 1: {
      // The first card goes somewhere else.
      const card = cardOfStep(line[0]);
      const step = anyStepOf(links, card, pick(links.tables.placesOf[card].length));
      return step === NO_STEP || step === line[0] ? null : line.with(0, step);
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
function anyStepOf(links: Links, card: CardCode, first: number): Step {
  const places = links.tables.placesOf[card];
  for (let offset = 0; offset < places.length; offset++) {
    const step = stepOf(card, places[(first + offset) % places.length]);
    if (links.allows(step)) return step;
  }
  return NO_STEP;
}

/** Plays what it can of a line, and returns that if it wins within `maxLength`. It leaves `links` as it was. */
function replayLoosely(links: Links, line: readonly Step[], maxLength: number): Step[] | null {
  const played: Step[] = [];
  const undos: Step[] = [];
  let dropped = 0;
  for (let index = 0; index < line.length && links.inversions > 0 && dropped <= MAX_DROPPED; index++) {
    const step = links.allows(line[index]) ? line[index] : standIn(links, line[index]);
    if (step === NO_STEP) dropped++;
    else {
      undos.push(links.play(step));
      played.push(step);
    }
  }
  const wins = links.inversions === 0 && played.length <= maxLength;
  for (let index = undos.length - 1; index >= 0; index--) links.play(undos[index]);
  return wins ? played : null;
}

/** Another place for a card whose own is taken. */
function standIn(links: Links, step: Step): Step {
  const card = cardOfStep(step);
  const place = placeOfStep(step);
  return place === HOME || place === links.under[card] ? NO_STEP : anyStepOf(links, card, 0);
}
