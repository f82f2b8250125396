// Somebody with a newspaper: they have the printed picture and the answer in English, and nothing of our code.
const RANKS = { Ace: 'A', 10: 'T', Jack: 'J', Queen: 'Q', King: 'K' };
const SENTENCE =
  /^\d+\. Move the (?:run of (\d+) cards that starts with the )?(\w+) of (\w)\w+ from (?:\w+ (\w+)) to (?:\w+ (\w+))\.$/;

const rankOf = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;

/** The cards of each pile by the label over it, buried card first. */
function pilesIn(picture) {
  const piles = new Map<string, string[]>();
  for (const drawn of picture.split('<g data-pile=').slice(1)) {
    const label = /<text[^>]*>(\w+)</.exec(drawn)?.[1];
    const cards = [...drawn.matchAll(/data-card="(..)"/g)].map(([, card]) => card);
    if (label) piles.set(label, cards);
  }
  return piles;
}

/**
 * Follows the answer of an open game whose foundations start empty, and throws at a sentence that does not fit the
 * picture. Gives the moves that it made, and how many cards it could not send home at the end.
 */
export function followAnswer(picture, answer) {
  const piles = pilesIn(picture);
  const home = { C: 0, D: 0, H: 0, S: 0 };
  const sentences = answer.trimEnd().split('\n');
  expect(sentences.pop()).toBe('Now send the rest home, lowest card first.');

  const moves = sentences.map((sentence) => {
    const [, count = '1', rank, suit, from, to] = SENTENCE.exec(sentence)!;
    const cards = piles.get(from)!.splice(-Number(count));
    expect(cards[0]).toBe((RANKS[rank] ?? rank) + suit.toUpperCase());
    if (to === 'foundation') expect(rankOf(cards[0])).toBe(++home[cards[0][1]]);
    else piles.get(to)!.push(...cards);
    return { card: cards[0], to };
  });

  const goesHome = (cards) => cards.length > 0 && rankOf(cards.at(-1)) === home[cards.at(-1)[1]] + 1;
  for (let pile; (pile = [...piles.values()].find(goesHome));) home[pile.pop()[1]]++;
  return { moves, cardsLeft: [...piles.values()].flat().length };
}
