// Small positions of Klondike, made at random.
import { type Card, DECK, rankOf, suitOf, SUITS } from '../../src/core/cards/cards.js';
import { shuffle } from '../../src/core/cards/shuffle.js';
import { classicState } from '../../src/core/families/classic/state.js';
import type { Klondike } from '../../src/core/families/klondike/klondike.js';
import { playAtRandom } from './classics.js';

/** Each suit has `fewest` to `fewest + 3` cards out. A few random moves then build runs and draw part of the stock. */
export function smallPosition(rules: Klondike, fewest: number, random: () => number) {
  const below = (count: number) => Math.floor(random() * count);
  const foundations = { clubs: 0, diamonds: 0, hearts: 0, spades: 0 };
  for (const suit of SUITS) foundations[suit] = 13 - fewest - below(4);
  const out = shuffle(
    DECK.filter((card) => rankOf(card) > foundations[suitOf(card)]),
    below,
  );
  const stock = out.splice(0, Math.max(out.length - 21, below(out.length / 2)));
  const faceDown = Array.from({ length: 7 }, (): Card[] => []);
  const width = 2 + below(6);
  out.forEach((card, index) => faceDown[index < width ? index : below(width)].push(card));
  const admitted = rules.admit(
    classicState({ columns: faceDown.map(() => []), faceDown, foundations, stock }),
  );
  if (!admitted.ok) throw new Error(admitted.error);
  return playAtRandom(rules, admitted.value, below(8), random);
}

/** The same rules, for a plain search that does not tell apart the orders of the columns. */
export function withoutColumnOrder(rules: Klondike): Klondike {
  return Object.assign(Object.create(rules), {
    positionKey: ({ columns, faceDown, stock, waste }) =>
      `${columns
        .map((column, index) => `${faceDown[index]}:${column}`)
        .sort()
        .join('/')}|${stock}|${waste}`,
  });
}
