import { html, setText } from '../../common/dom.js';
import { capitalise, formatDate, formatDuration } from '../../common/format.js';
import type { Session } from '../state/session.js';
import type { State } from '../state/state.js';
import { secondsPlayed } from '../state/words.js';
import { button, setEnabled } from './button.js';

function subtitle({ game, daily, forRank }: State): string {
  if (daily) {
    const standing = forRank ? game?.daily?.assisted && 'assisted' : 'unranked';
    return [`Daily, ${formatDate(daily.date)}`, standing].filter(Boolean).join(' · ');
  }
  if (!game) return '';
  const name = game.dealNumber === null ? 'Custom deal' : `Deal ${game.dealNumber}`;
  return game.difficulty ? `${name} · ${capitalise(game.difficulty)}` : name;
}

/** The game's name, the move count and the clock. */
export class Header {
  readonly element: HTMLElement;
  private readonly name = html('strong');
  private readonly deal = html('span');
  private readonly moves = html('dd', { part: 'moves' });
  private readonly clock = html('dd', { part: 'clock' });
  private readonly help: HTMLElement;
  private readonly settings: HTMLElement;

  constructor(private readonly session: () => Session) {
    const opener = (label: string, panel: 'help' | 'settings'): HTMLElement =>
      button(label, () => session().showPanel(panel), { part: panel, icon: panel, style: 'icon-only' });
    const stat = (label: string, value: HTMLElement): HTMLElement =>
      html('div', {}, html('dt', {}, label), value);
    this.help = opener('How to play', 'help');
    this.settings = opener('Settings', 'settings');
    this.element = html(
      'div',
      { class: 'header', part: 'header' },
      html('div', { class: 'title', part: 'title' }, this.name, this.deal),
      html('dl', { class: 'stats', part: 'stats' }, stat('Moves', this.moves), stat('Time', this.clock)),
      this.help,
      this.settings,
    );
  }

  draw(state: State): void {
    setText(this.name, state.variant?.name ?? 'Solitaire');
    setText(this.deal, subtitle(state));
    setText(this.moves, String(state.game?.moveCount ?? 0));
    setEnabled(this.help, state.variant !== null);
    setEnabled(this.settings, state.playable);
    this.tick(state);
  }

  tick({ game }: State): void {
    setText(this.clock, formatDuration(game ? secondsPlayed(game, this.session().now()) : 0));
  }
}
