// Places, moves and games, in a player's words.
import { SUITS } from '../../../src/core/art/index.js';
import type { Game, Move, Pile, Variant } from '../../sdk/index.js';
import { formatDate, formatDuration } from '../../common/format.js';
import type { Words } from '../../common/language.js';
import type { Place } from './piles.js';

export const variantName = (words: Words, variant: Variant | null | undefined): string =>
  variant ? (words.override(`variant.${variant.id}.name`) ?? variant.name) : words.say('title');

export function placeName(words: Words, { kind, index, suit }: Place): string {
  return words.say(`place.${kind}`, { number: index + 1, suit: suit && words.suit(SUITS[suit]) });
}

export function destinationName(words: Words, pile: Pile): string {
  const [kind, number] = pile.split('-') as [Place['kind'], string?];
  return words.say(`to.${kind}`, { number });
}

export function moveName(words: Words, { card, to, count }: Move): string {
  return words.say(count > 1 ? 'move.run' : 'move.card', {
    card,
    count: count - 1,
    to: destinationName(words, to),
  });
}

export function dealName(words: Words, game: Game): string {
  if (game.challenge) return words.say('deal.round', { number: game.challenge.round });
  if (game.daily) return words.say('deal.daily', { date: formatDate(game.daily.date, words.language) });
  return game.dealNumber === null
    ? words.say('deal.custom')
    : words.say('deal.number', { number: game.dealNumber });
}

/** What a screen reader says once the player's own move is accepted. */
export function moveAnnouncement(words: Words, { lastMoves, board }: Game): string {
  const [move, ...automatic] = lastMoves;
  if (!move) return '';
  const sentences = [`${moveName(words, move)}.`];
  if (automatic.length > 0) sentences.push(words.say('said.wentHome', { count: automatic.length }));
  const index = board.columns.findIndex((_, column) => move.from === `column-${column + 1}`);
  const card = board.columns[index]?.at(-1);
  const place = words.say('place.column', { number: index + 1 });
  if (index >= 0)
    sentences.push(card ? words.say('said.uncovered', { card }) : words.say('said.emptied', { place }));
  return sentences.join(' ');
}

/** By the server's clock, which runs on while the page is closed. */
export function timePlayed(words: Words, { startedAt, finishedAt }: Game, now: number): string {
  const milliseconds = (finishedAt ? Date.parse(finishedAt) : now) - Date.parse(startedAt);
  return formatDuration(milliseconds / 1000, words.language);
}
