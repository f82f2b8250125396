import type { Challenge, Game } from '../../../sdk/index.js';
import { type Child, html } from '../../../common/dom.js';
import { formatMoment } from '../../../common/format.js';
import type { Controller } from '../../state/controller.js';
import type { Panel, State } from '../../state/state.js';
import { variantName } from '../../state/wording.js';
import { button } from '../button.js';
import { listRow, type PanelContent, paragraph, primary } from './pieces.js';

export function rounds(
  state: State,
  controller: Controller,
  { challenge, games }: Panel & { name: 'rounds' },
): PanelContent {
  const { words, variants } = state;
  const { say } = words;
  const { status, startsAt, endsAt } = challenge;

  const offer = (game: Game | undefined, number: number): Child => {
    if (!game) return status === 'open' && primary(say('button.start'), () => controller.start(number));
    if (game.status === 'won')
      return button(say('button.review'), () => controller.reviewer.open(game.id), { part: 'review' });
    return primary(say('button.continue'), () => controller.resume(game.id));
  };
  const row = ({ number, variant }: Challenge['rounds'][number]): HTMLElement => {
    const game = games.find((each) => each.challenge?.round === number);
    const progress =
      game && say(game.status === 'won' ? 'challenge.won' : 'moveCount', { count: game.moveCount });
    const note = [
      variantName(
        words,
        variants.find(({ id }) => id === variant),
      ),
      progress,
    ];
    return listRow(say('deal.round', { number }), note.filter(Boolean).join(' · '), offer(game, number));
  };

  const time = formatMoment(status === 'upcoming' ? startsAt : endsAt, words.language);
  return {
    title: challenge.name,
    body: [
      paragraph(say(`challenge.${status}`, { time })),
      html('ul', { class: 'rows' }, ...challenge.rounds.map(row)),
    ],
  };
}
