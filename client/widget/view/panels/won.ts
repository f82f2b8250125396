import type { Game } from '../../../sdk/index.js';
import { html } from '../../../common/dom.js';
import type { MessageKey } from '../../../common/language.js';
import type { Controller } from '../../state/controller.js';
import { isAssisted } from '../../state/dealer.js';
import type { Standing, State } from '../../state/state.js';
import { dealName, timePlayed, variantName } from '../../state/wording.js';
import { button } from '../button.js';
import { ICONS } from '../icons.js';
import { actions, fan, type Pair, type PanelContent, pairs, paragraph, primary } from './pieces.js';

/** By the device's own share sheet or else the clipboard. Where a page may use neither, the text is shown to copy. */
async function share(text: string, status: HTMLElement, copied: string): Promise<void> {
  try {
    if (navigator.canShare?.({ text })) return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    status.textContent = copied;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return;
    status.textContent = text;
    getSelection()?.selectAllChildren(status);
  }
}

function standingKey({ forRank }: State, game: Game, standing: Standing | null | undefined): MessageKey {
  if (!forRank) return game.daily ? 'won.late' : 'won.unranked';
  if (standing === null) return 'won.unranked';
  return isAssisted(game) ? 'won.assisted' : 'won.ranked';
}

/** `standing` is undefined until the leaderboard has answered. */
export function won(
  state: State,
  controller: Controller,
  standing: Standing | null | undefined,
): PanelContent {
  const { words, contest } = state;
  const { say } = words;
  const game = state.game as Game;
  const time = timePlayed(words, game, controller.now());
  const counted = standing ? (game.rankedMoves ?? game.moveCount) : game.moveCount;
  const place: Pair[] = standing ? [[say('rank'), standing.rank]] : [];
  if (standing?.streak) place.push([say('streak'), standing.streak]);

  // It names no card and no move, so it spoils nothing for those who have yet to play.
  const sharedText = [
    say('share.result', {
      variant: variantName(words, state.variant),
      deal: dealName(state, game),
      moves: say('moveCount', { count: counted }),
      time,
    }),
    [...place.map((pair) => pair.join(' ')), isAssisted(game) && say('deal.assisted')]
      .filter(Boolean)
      .join(' · '),
    location.href,
  ];
  const shareStatus = html('p', { class: 'aside shared', role: 'status' });
  const shareResult = (): void =>
    void share(sharedText.filter(Boolean).join('\n'), shareStatus, say('share.copied'));

  return {
    title: say('won.title'),
    picture: fan('K'),
    body: [
      pairs('result', [
        [say('moves'), game.moveCount],
        [say('time'), time],
        game.score !== null && [say('score'), game.score],
        state.hints && [say('hints'), game.hintCount],
      ]),
      place.length > 0 && pairs('result place', place),
      contest && paragraph(say(standingKey(state, game, standing))),
      counted !== game.moveCount &&
        html(
          'p',
          { class: 'aside' },
          say('won.rankedMoves', { moves: say('moveCount', { count: counted }) }),
        ),
      html('slot', { name: 'win' }),
      actions(
        !contest && primary(say('button.newDeal'), () => controller.newDeal()),
        contest === 'challenge' && primary(say('challenge.rounds'), () => controller.gameList.show()),
        contest &&
          button(say('button.share'), shareResult, {
            part: 'share',
            icon: ICONS.share,
            style: contest === 'daily' ? 'primary' : undefined,
          }),
        button(say('button.review'), () => controller.reviewer.open(game.id), { part: 'review' }),
      ),
      shareStatus,
    ],
  };
}
