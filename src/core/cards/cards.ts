export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
export const ACE = 1;
export const KING = 13;

export type Suit = (typeof SUITS)[number];
export type Card = `${(typeof RANKS)[number]}${'C' | 'D' | 'H' | 'S'}`;

/** Stands for a card that the player has not seen. Its rank is 0, and it has no suit. */
export const UNSEEN = '??' as Card;

const SUIT_LETTERS = 'CDHS';
const SUIT_BY_LETTER = Int8Array.from({ length: 128 }, (_, code) =>
  SUIT_LETTERS.indexOf(String.fromCharCode(code)),
);
const RANK_BY_LETTER = Uint8Array.from(
  { length: 128 },
  (_, code) => RANKS.join('').indexOf(String.fromCharCode(code)) + 1,
);

/** `rank` runs from 1 (Ace) to 13 (King). */
export function cardOf(rank: number, suit: Suit): Card {
  return `${RANKS[rank - 1]}${SUIT_LETTERS[SUITS.indexOf(suit)]}` as Card;
}

export function rankOf(card: Card): number {
  return RANK_BY_LETTER[card.charCodeAt(0)];
}

export function suitOf(card: Card): Suit {
  return SUITS[SUIT_BY_LETTER[card.charCodeAt(1)]];
}

export function isRed(suit: Suit): boolean {
  return suit === 'diamonds' || suit === 'hearts';
}

/** AC AD AH AS 2C … KS: the order that deal numbers shuffle from. */
export const DECK: readonly Card[] = RANKS.flatMap((_, index) =>
  SUITS.map((suit) => cardOf(index + 1, suit)),
);

/** Folds case, full-width letters and emoji markers, so that "10♥️" and "１０ｈ" read alike. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\uFE0E|\uFE0F/g, '')
    .trim()
    .toUpperCase();
}

export function parseRank(text: string): number | null {
  const spelled = plain(text);
  if (spelled === '1' || spelled === '10') return Number(spelled);
  const rank = (RANKS as readonly string[]).indexOf(spelled) + 1;
  return rank || null;
}

export function parseSuit(text: string): Suit | null {
  const spelled = plain(text);
  if (spelled.length !== 1) return null;
  return SUITS[['C♣♧', 'D♦♢', 'H♥♡❤', 'S♠♤'].findIndex((signs) => signs.includes(spelled))] ?? null;
}

/** Reads a card as people type it: "TD", "10d", "10♦" or "♦10". "1S" is the Ace of spades. */
export function parseCard(text: string): Card | null {
  const spelled = plain(text);
  const rankFirst = [spelled.slice(0, -1), spelled.slice(-1)];
  const suitFirst = [spelled.slice(1), spelled.slice(0, 1)];
  for (const [rankText, suitText] of [rankFirst, suitFirst]) {
    const rank = parseRank(rankText);
    const suit = parseSuit(suitText);
    if (rank && suit) return cardOf(rank, suit);
  }
  return null;
}
