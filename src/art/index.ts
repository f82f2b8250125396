export { boardSvg, type BoardPicture } from './board-svg.js';
export * from './card.js';
export { RANKS, SUIT_LETTERS, SUITS, type SuitLetter, type SuitName } from './glyphs.js';
