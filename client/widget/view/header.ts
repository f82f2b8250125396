import { html, setText } from '../../common/dom.js';
import { formatDate, formatDuration } from '../../common/format.js';
import type { Words } from '../../common/language.js';
import type { Controller } from '../state/controller.js';
import type { State } from '../state/state.js';
import { dealName, rankNote, timePlayed, variantName } from '../state/wording.js';
import { button, setEnabled } from './button.js';
import { ICONS } from './icons.js';

type Opener = 'calendar' | 'games' | 'help' | 'settings';

function subtitle({ words, variants, game, daily, contest, forRank }: State): string {
  const offered = daily && words.say('deal.daily', { date: formatDate(daily.date, words.language) });
  const name = game ? dealName({ words, variants }, game) : offered;
  const difficulty = game?.difficulty && !game.puzzle && words.say(`kind.${game.difficulty}`);
  const note = contest ? rankNote(words, game, forRank) : difficulty;
  return name ? [name, note].filter(Boolean).join(' · ') : '';
}

/** A figure that the game does not have is left out, with its label. */
function showFigure(value: HTMLElement, figure: number | null | undefined): void {
  (value.parentElement as HTMLElement).hidden = figure == null;
  setText(value, String(figure ?? ''));
}

/** The game's name, its figures, and the buttons that open a panel. */
export class Header {
  readonly element: HTMLElement;
  private readonly name = html('strong');
  private readonly deal = html('span');
  private readonly moves = html('dd', { part: 'moves' });
  private readonly clock = html('dd', { part: 'clock' });
  private readonly target = html('dd', { part: 'target' });
  private readonly score = html('dd', { part: 'score' });
  private readonly redeals = html('dd', { part: 'redeals' });
  private readonly openers: Readonly<Record<Opener, HTMLElement>>;

  constructor(
    private readonly controller: Controller,
    { say }: Words,
  ) {
    const gamesLabel = say(controller.state.contest === 'challenge' ? 'challenge.rounds' : 'button.games');
    const opener = (name: Opener, open: () => void): HTMLElement =>
      button(name === 'games' ? gamesLabel : say(`button.${name}`), open, {
        part: name,
        icon: ICONS[name],
        style: 'icon-only',
      });
    const stat = (label: string, value: HTMLElement): HTMLElement =>
      html('div', {}, html('dt', {}, label), value);
    this.openers = {
      calendar: opener('calendar', () => controller.contest?.browse()),
      games: opener('games', () => controller.gameList.show()),
      help: opener('help', () => controller.showPanel({ name: 'help' })),
      settings: opener('settings', () => controller.showPanel({ name: 'settings' })),
    };
    const title = html('div', { class: 'title', part: 'title' }, this.name, this.deal);
    this.element = html(
      'div',
      { class: 'header', part: 'header' },
      html('div', { class: 'brand' }, html('slot', { name: 'logo' }), title),
      html(
        'dl',
        { class: 'stats', part: 'stats' },
        stat(say('score'), this.score),
        stat(say('redeals'), this.redeals),
        stat(say('target'), this.target),
        stat(say('moves'), this.moves),
        stat(say('time'), this.clock),
      ),
      html('div', { class: 'openers' }, ...Object.values(this.openers)),
    );
  }

  draw(state: State): void {
    setText(this.name, variantName(state.words, state.variant));
    setText(this.deal, subtitle(state));
    setText(this.moves, String(state.review?.position ?? state.game?.moveCount ?? 0));
    showFigure(this.target, state.game?.puzzle?.target);
    showFigure(this.score, state.review ? null : state.game?.score);
    showFigure(this.redeals, state.rules?.sample.redealsLeft ? state.board?.redealsLeft : null);
    this.openers.calendar.hidden = state.contest !== 'daily';
    for (const opener of [this.openers.calendar, this.openers.games])
      setEnabled(opener, state.game !== null && !state.review);
    setEnabled(this.openers.help, state.variant !== null);
    setEnabled(this.openers.settings, state.playable);
    this.tick(state);
  }

  tick({ game, words }: State): void {
    setText(this.clock, game ? timePlayed(words, game, this.controller.now()) : formatDuration(0));
  }
}
