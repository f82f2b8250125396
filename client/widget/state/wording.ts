// Places, moves and games, in a player's words.
import { SUITS } from '../../../src/core/art/index.js';
import type { Board, Game, Move, Variant } from '../../sdk/index.js';
import { formatDate, formatDuration } from '../../common/format.js';
import type { Words } from '../../common/language.js';
import { isAssisted } from './dealer.js';
import { faceAt, isInPicture, type Place, placesOf, targetOf, topOf } from './piles.js';
import type { Rules } from './rules.js';
import type { State } from './state.js';

export const variantName = (words: Words, variant: Variant | null | undefined): string =>
  variant ? (words.override(`variant.${variant.id}.name`) ?? variant.name) : words.say('title');

export const listOf = (words: Words, items: readonly string[], type: Intl.ListFormatType): string =>
  new Intl.ListFormat(words.language, { type }).format(items);

export function placeName(words: Words, places: readonly Place[], place: Place): string {
  const { id, kind, index, suit } = place;
  if (id === 'stock-top') return words.say('place.stockTop');
  if (!isInPicture(place))
    return words.say(`place.${kind}`, { number: index + 1, suit: suit && words.suit(SUITS[suit]) });
  const upToIt = places.filter(isInPicture).slice(0, index + 1);
  const row = new Set(upToIt.map(({ y }) => y)).size;
  return words.say('place.inRow', { row, number: upToIt.filter(({ y }) => y === place.y).length });
}

/** `places` are as they stand before the move. */
export function destinationName(words: Words, places: readonly Place[], move: Move): string {
  const target = targetOf(places, move) as Place;
  const { kind, index, cards } = target;
  const isPair = kind !== 'discard' && places.some((place) => place.kind === 'discard');
  if (isPair || kind === 'stock') return words.say('to.partner', { card: cards.at(-1) });
  return words.say(`to.${kind}`, { number: index + 1 });
}

export function moveName(words: Words, places: readonly Place[], move: Move): string {
  const { card, to, count } = move;
  if (card === 'stock')
    return words.say(to === 'stock' ? 'move.redeal' : to === 'waste' ? 'move.draw' : 'move.deal');
  return words.say(count > 1 ? 'move.run' : 'move.card', {
    card,
    count: count - 1,
    to: destinationName(words, places, move),
  });
}

export function dealName({ words, variants }: Pick<State, 'words' | 'variants'>, game: Game): string {
  if (game.challenge) return words.say('deal.round', { number: game.challenge.round });
  if (game.daily) return words.say('deal.daily', { date: formatDate(game.daily.date, words.language) });
  if (game.puzzle) return words.say('kind.puzzle', { target: game.puzzle.target });
  if (game.dealNumber !== null) return words.say('deal.number', { number: game.dealNumber });
  // A shuffle has no number if that would give its hidden cards away.
  const isOpen = variants.some(({ id, family }) => id === game.variant && family === 'open');
  return words.say(isOpen ? 'deal.custom' : 'deal.shuffled');
}

/** What sets a contest's game apart from a plain ranked one, if anything does. */
export function rankNote({ say }: Words, game: Game | null, isForRank: boolean): string | null {
  if (!isForRank) return say(game?.voided ? 'deal.voided' : 'deal.unranked');
  return isAssisted(game) ? say('deal.assisted') : null;
}

/** What a screen reader says once the player's own move is accepted. `before` is the board that it was made on. */
export function moveAnnouncement(
  words: Words,
  rules: Rules,
  before: Board,
  { lastMoves, board }: Game,
): string {
  const { say } = words;
  const [move, ...automatic] = lastMoves;
  if (!move) return '';
  const sentences = [`${moveName(words, placesOf(rules, before), move)}.`];
  const wentHome = automatic.reduce((sum, { to, count }) => sum + (to === 'foundation' ? count : 0), 0);
  if (wentHome > 0) sentences.push(say('said.wentHome', { count: wentHome }));
  const turnedUp = lastMoves.flatMap(({ revealed }) => revealed.map(({ card }) => card));
  const names = turnedUp.map((card) => say('card.name', { card }));
  if (names.length > 0) sentences.push(say('said.turnedUp', { cards: listOf(words, names, 'conjunction') }));

  const places = placesOf(rules, board);
  for (const place of places) {
    const card = faceAt(topOf(place));
    const isLeft = place.pile === move.from && (place.fan === 'down' || place.kind === 'waste');
    const isFreed =
      card &&
      isInPicture(place) &&
      rules.canLift(board, card, place.pile) &&
      !rules.canLift(before, card, place.pile);
    if (card && (isLeft || isFreed) && !turnedUp.includes(card))
      sentences.push(say('said.uncovered', { card }));
    else if (!card && isLeft) sentences.push(say('said.emptied', { place: placeName(words, places, place) }));
  }
  if (move.to === 'stock' && move.card === 'stock' && board.redealsLeft !== null)
    sentences.push(`${say('redealsLeft', { count: board.redealsLeft })}.`);
  return sentences.join(' ');
}

/** By the server's clock, which runs on while the page is closed. */
export function timePlayed(words: Words, { startedAt, finishedAt }: Game, now: number): string {
  const milliseconds = (finishedAt ? Date.parse(finishedAt) : now) - Date.parse(startedAt);
  return formatDuration(milliseconds / 1000, words.language);
}
