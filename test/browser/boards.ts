// Positions in board text. `ready` has every card up to 10 at home, leaving the twelve court cards to arrange.

const ready = (...columns: string[]) =>
  ['Foundations: C-T D-T H-T S-T', ...Array.from({ length: 8 }, (_, i) => `: ${columns[i] ?? ''}`)].join(
    '\n',
  );

/** Won, with auto complete, by moving the Kings of clubs and diamonds off their Jacks. */
export const TWO_FROM_WON = ready('JC KC', 'JD KD', 'KH QH JH', 'KS QS', 'QC JS', 'QD');

/** The Queen and Jack of hearts fit on the King of clubs, but no column is empty. */
export const RUN_WITH_NO_ROOM = ready('JC KC', 'JD KD', 'KH QH JH', 'KS', 'QS', 'QC', 'JS', 'QD');

/** The only move, the 5 of hearts onto the 6 of clubs, leaves none. */
export const ONE_FROM_STUCK = `
  AC 2C 3C 4C 7C KC 5H
  AD 2D 3D 4D 5D 7D 6C
  AH 2H 3H 4H 6H 7H KD
  AS 2S 3S 4S 5S 7S KH
  5C 6D 8C 8D QC KS
  6S 8H 8S QD JC TC
  9C 9D QH JD TS TD
  9H 9S QS JH JS TH`;

/** Six buried cards and a whole run from King to Ace: the longest column that play can build. */
export const LONGEST_COLUMN = `
  3C 9D TS 5H QD 7C KS QH JC TD 9S 8H 7S 6D 5C 4H 3S 2D AC
  AD 4C 8D KH 6S
  AH 2C 9C JD 4S
  AS 6C 3D TH QS
  2H 8C KD 7H 5S
  TC 4D 3H JH 2S
  QC 5D 6H 8S
  KC 7D 9H JS`;

/** One suit, with five runs home. The lone Ace completes the first column, and leaves its own empty. */
export const SPIDER_ENDING = `
  Foundations: S-65
  Stock: KS QS JS TS 9S 8S 7S 6S 5S 4S
  : <9S> KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S
  : AS
  : AS 5S AS
  : 2S 3S
  : 2S 3S
  : 4S
  : 6S
  : 7S
  : 8S
  : TS JS QS KS`;
