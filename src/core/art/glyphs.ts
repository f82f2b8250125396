// Ranks and suits are paths, not text, so that a card looks the same whatever fonts are installed.

export const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' } as const;
export type SuitLetter = keyof typeof SUITS;
export type SuitName = (typeof SUITS)[SuitLetter];
export const SUIT_LETTERS = Object.keys(SUITS) as readonly SuitLetter[];

/** Rank letters from Ace to King. */
export const RANKS = 'A23456789TJQK';

/** Outlines to fill, in a 100 × 100 box. */
export const SUIT_PATHS: Readonly<Record<SuitLetter, string>> = {
  C: 'M50 0a23 23 0 0 1 19 36a23 23 0 1 1-15 33q1 21 14 31H32q13-10 14-31a23 23 0 1 1-15-33A23 23 0 0 1 50 0z',
  D: 'M50 0q18 28 41 50Q68 72 50 100Q32 72 9 50Q32 28 50 0z',
  H: 'M50 98C38 76 2 58 2 30C2 0 42-6 50 24C58-6 98 0 98 30C98 58 62 76 50 98z',
  S: 'M50 0C62 22 95 36 95 60C95 84 64 88 54 70q1 20 14 30H32q13-10 14-30C36 88 5 84 5 60C5 36 38 22 50 0z',
};

/** Lines to stroke, 28 high and about 20 wide. */
export const RANK_PATHS: Readonly<Record<string, string>> = {
  A: 'M0 28L10.5 0L21 28M4 20H17',
  2: 'M2 7C2.5-2 18-2.5 18 7.5C18 15 4 19 2 28H19',
  3: 'M3 0H17L9 11C22 11 21 28 10 28Q4.5 28 1.5 24',
  4: 'M15 28V0L0 20.5H20',
  5: 'M17 0H4.5L3 12.5C10 8.5 18.5 11 18.5 19C18.5 29 6 31 2 24',
  6: 'M15 0C6 0 1.5 9 1.5 19.5a8.5 8.5 0 1 1 17 0a8.5 8.5 0 1 1-17 0',
  7: 'M1.5 0H18.5L7 28',
  8: 'M10 12.6a7.2 6.3 0 1 1 .01 0zM10 12.6a8.6 7.7 0 1 0 .01 0z',
  9: 'M5 28C14 28 18.5 19 18.5 8.5a8.5 8.5 0 1 1-17 0a8.5 8.5 0 1 1 17 0',
  T: 'M-1 4L4.5 0V28M14 9a8.5 9 0 0 1 17 0V19a8.5 9 0 0 1-17 0z',
  J: 'M9 0H16V20C16 30 2 31 2 21',
  Q: 'M1 11a10.5 11 0 0 1 21 0V17a10.5 11 0 0 1-21 0zM13 19.5L23 29.5',
  K: 'M3 0V28M18.5 0L3 17.5M9 11.5L19.5 28',
};
