import type { Challenge, Game } from '../../sdk/index.js';
import { type Child, html } from '../../common/dom.js';
import { formatMoment } from '../../common/format.js';
import type { Controller } from '../state/controller.js';
import type { State } from '../state/state.js';
import { rankNote, variantName } from '../state/wording.js';
import { button } from '../view/button.js';
import { listRow, loginSlot, type PanelContent, paragraph, primary } from '../view/panels/pieces.js';
import type { ChallengeContest } from './challenge.js';

/** A challenge's times, what keeps the player from it if anything does, and its rounds. */
export function roundsPanel(state: State, controller: Controller, contest: ChallengeContest): PanelContent {
  const { words, variants } = state;
  const { say } = words;
  const { challenge, games } = contest.facts as NonNullable<ChallengeContest['facts']>;
  const { name, description, status, startsAt, endsAt } = challenge;

  const offer = (game: Game | undefined, number: number): Child => {
    if (!game) return contest.mayStart && primary(say('button.start'), () => contest.start(number));
    if (game.status === 'won')
      return button(say('button.review'), () => controller.reviewer.open(game.id), { part: 'review' });
    return primary(say('button.continue'), () => controller.resume(game.id));
  };
  const row = ({ number, variant }: Challenge['rounds'][number]): HTMLElement => {
    const game = games.find((each) => each.challenge?.round === number);
    const note = [
      variantName(
        words,
        variants.find(({ id }) => id === variant),
      ),
      game && say(game.status === 'won' ? 'challenge.won' : 'moveCount', { count: game.moveCount }),
      game && rankNote(words, game, contest.isForRank(game)),
    ];
    return listRow(say('deal.round', { number }), note.filter(Boolean).join(' · '), offer(game, number));
  };

  const time = formatMoment(status === 'upcoming' ? startsAt : endsAt, words.language);
  const isUninvited = contest.isMember && !contest.isAdmitted && status !== 'ended';
  const mustLogIn = !contest.isMember && status === 'open';
  return {
    title: name,
    body: [
      description && html('p', { class: 'description' }, description),
      paragraph(say(`challenge.${status}`, { time })),
      contest.mayStart && paragraph(say('challenge.attempts')),
      isUninvited && paragraph(say('challenge.uninvited')),
      mustLogIn && paragraph(say('challenge.login')),
      mustLogIn && loginSlot(),
      html('ul', { class: 'rows' }, ...challenge.rounds.map(row)),
    ],
  };
}
