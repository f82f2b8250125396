import type { Game } from '../../../sdk/index.js';
import { html } from '../../../common/dom.js';
import { formatMoment } from '../../../common/format.js';
import type { Controller } from '../../state/controller.js';
import type { Panel, State } from '../../state/state.js';
import { dealName, rankNote, variantName } from '../../state/wording.js';
import { button } from '../button.js';
import { calendarButton, listRow, type PanelContent, paragraph, primary } from './pieces.js';

export function games(state: State, controller: Controller, panel: Panel & { name: 'games' }): PanelContent {
  const { words, variants } = state;
  const { say } = words;
  const row = (game: Game): HTMLElement => {
    const isCurrent = game.id === state.game?.id;
    const when = isCurrent ? say('games.current') : formatMoment(game.updatedAt, words.language);
    const variant = variants.find(({ id }) => id === game.variant);
    const mark = game.daily && game.status === 'won' && rankNote(words, game, game.daily.ranked);
    return listRow(
      `${variantName(words, variant)} · ${dealName(state, game)}`,
      [say('moveCount', { count: game.moveCount }), mark, when].filter(Boolean).join(' · '),
      game.moveCount > 0 &&
        button(say('button.review'), () => controller.reviewer.open(game.id), { part: 'review' }),
      game.status !== 'won' &&
        !isCurrent &&
        primary(say('button.continue'), () => controller.resume(game.id)),
    );
  };
  const section = (heading: 'games.unfinished' | 'games.won'): HTMLElement[] => {
    const rows = panel.games
      .filter(({ status }) => (status === 'won') === (heading === 'games.won'))
      .map(row);
    return rows.length > 0 ? [html('h3', {}, say(heading)), html('ul', { class: 'rows' }, ...rows)] : [];
  };
  return {
    title: say('button.games'),
    body: [
      state.contest && paragraph(say('games.daily', { variant: variantName(words, state.variant) })),
      controller.contest && calendarButton(words, controller.contest),
      panel.games.length === 0 && paragraph(say('games.none')),
      ...section('games.unfinished'),
      ...section('games.won'),
      panel.more && button(say('games.more'), panel.more),
    ],
  };
}
