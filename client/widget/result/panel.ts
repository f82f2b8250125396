import { type Child, html } from '../../common/dom.js';
import { isAssisted } from '../state/dealer.js';
import type { State } from '../state/state.js';
import { dealName, timePlayed, variantName } from '../state/wording.js';
import { button } from '../view/button.js';
import { ICONS } from '../view/icons.js';
import {
  actions,
  calendarButton,
  loginSlot,
  type Pair,
  type PanelContent,
  pairs,
  paragraph,
} from '../view/panels/pieces.js';
import type { Result } from './result.js';
import { share, shareAddress } from './share.js';
import { againstOthers, againstPar, countedMoves, rankVerdict } from './verdicts.js';

function placing({ words: { say } }: State, { standing }: Result): Pair[] {
  if (!standing?.rank) return [];
  const rank: Pair = [say('rank'), standing.rank];
  return standing.streak ? [rank, [say('streak'), standing.streak]] : [rank];
}

/** It names no card and no move, so it spoils nothing for those who have yet to play. */
function sharedText(state: State, result: Result): string {
  const { words } = state;
  const { game, controller } = result;
  const outcome = words.say('share.result', {
    variant: variantName(words, state.variant),
    deal: dealName(state, game),
    moves: words.say('moveCount', { count: countedMoves(game) }),
    time: timePlayed(words, game, controller.now()),
  });
  const notes = placing(state, result).map((pair) => pair.join(' '));
  if (isAssisted(game)) notes.push(words.say('deal.assisted'));
  return [outcome, notes.join(' · '), shareAddress(controller.config.shareUrl, game)]
    .filter(Boolean)
    .join('\n');
}

/** The first that is offered is the main one. */
function buttons(state: State, result: Result): Child[] {
  const { say } = state.words;
  const { game, contest, controller, shareStatus } = result;
  const shareResult = (): void => void share(sharedText(state, result), shareStatus, say('share.copied'));
  // A running contest has one game for each player, and keeps its board from any other.
  const mayTryAgain = game.puzzle?.met === false && !contest?.isRunning(game);
  const offered = [
    mayTryAgain && button(say('button.retry'), () => result.tryAgain()),
    !state.contest && button(say('button.newDeal'), () => controller.newDeal()),
    state.contest === 'challenge' && button(say('challenge.rounds'), () => controller.contest?.browse()),
    contest && button(say('button.share'), shareResult, { part: 'share', icon: ICONS.share }),
    state.contest === 'daily' && controller.contest && calendarButton(state.words, controller.contest),
    button(say('button.review'), () => controller.reviewer.open(game.id), { part: 'review' }),
  ].filter((each) => each instanceof HTMLElement);
  offered[0].classList.add('primary');
  return offered;
}

export function resultPanel(state: State, result: Result): PanelContent {
  const { words } = state;
  const { say } = words;
  const { game, contest, standing, controller } = result;
  const place = placing(state, result);
  const par = againstPar(words, game, result.par);
  const verdict = contest && rankVerdict(contest, game);
  const counted = { moves: say('moveCount', { count: countedMoves(game) }) };
  const countsUndone = state.variant?.family !== 'open' && game.undoCount > 0;
  return {
    title: say('won.title'),
    // A contest's panel has more to say, and needs the room.
    fan: contest ? undefined : 'K',
    body: [
      pairs('result', [
        [say('moves'), game.moveCount],
        [say('time'), timePlayed(words, game, controller.now())],
        game.score !== null && [say('score'), game.score],
        state.hints && [say('hints'), game.hintCount],
      ]),
      par && html('p', { class: 'par' }, par),
      place.length > 0 && pairs('result place', place),
      verdict && paragraph(say(verdict)),
      verdict === 'won.guest' && loginSlot(),
      standing?.summary && html('p', { class: 'aside' }, againstOthers(words, game, standing.summary)),
      countedMoves(game) !== game.moveCount &&
        html('p', { class: 'aside' }, say(countsUndone ? 'won.undoneMoves' : 'won.rankedMoves', counted)),
      html('slot', { name: 'win' }),
      actions(...buttons(state, result)),
      result.shareStatus,
    ],
  };
}
