export { BOARD_THEMES, boardSvg, type BoardTheme } from './board-svg.js';
export * from './card.js';
export { RANKS, SUIT_LETTERS, SUITS, type SuitLetter, type SuitName } from './glyphs.js';
export * from './table-layout.js';
