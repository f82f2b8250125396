import type { Difficulty } from '../../sdk/index.js';
import { html, setText } from '../../common/dom.js';
import { capitalise } from '../../common/format.js';
import type { Session } from '../state/session.js';
import type { State } from '../state/state.js';
import { button, setEnabled } from './button.js';

const DIFFICULTIES: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/** New deal, with what kind of deal it should be. */
export class DealControls {
  readonly element: HTMLElement;
  /** Takes the controls' place on a daily board, which cannot be dealt again. */
  readonly dailyNote = html('p', { class: 'daily-note' });
  private readonly newDeal: HTMLElement;
  private readonly winnable = html('input', { type: 'checkbox' });
  private readonly difficulty = html(
    'select',
    { 'aria-label': 'Difficulty' },
    html('option', { value: '' }, 'Any difficulty'),
    ...DIFFICULTIES.map((value) => html('option', { value }, capitalise(value))),
  );

  constructor(session: () => Session) {
    this.newDeal = button('New deal', () => void session().newDeal(), { part: 'new-deal', style: 'primary' });
    this.winnable.addEventListener('change', () => session().choose({ winnable: this.winnable.checked }));
    // Only winnable deals have a difficulty, so choosing one ticks the box.
    this.difficulty.addEventListener('change', () => {
      const difficulty = DIFFICULTIES.find((value) => value === this.difficulty.value);
      session().choose({ winnable: this.winnable.checked || difficulty !== undefined, difficulty });
    });
    this.element = html(
      'div',
      { class: 'deal-controls', part: 'deal-controls' },
      this.newDeal,
      html('label', { class: 'check' }, this.winnable, 'Winnable'),
      this.difficulty,
    );
  }

  draw({ game, daily, forRank, choice }: State): void {
    this.dailyNote.hidden = daily === null;
    setText(this.dailyNote, forRank ? 'Ranked by fewest moves, then time.' : 'A board from the archive.');
    this.element.hidden = daily !== null;
    setEnabled(this.newDeal, game !== null);
    this.winnable.checked = choice.winnable;
    this.difficulty.value = choice.difficulty ?? '';
  }
}

/** Undo, redo, restart and hint. */
export class GameControls {
  readonly element: HTMLElement;
  readonly buttons: Readonly<Record<'undo' | 'redo' | 'restart' | 'hint', HTMLElement>>;

  constructor(session: () => Session) {
    const history = (type: 'undo' | 'redo' | 'restart'): HTMLElement =>
      button(capitalise(type), () => session().act({ type }), { part: type, icon: type });
    this.buttons = {
      undo: history('undo'),
      redo: history('redo'),
      restart: history('restart'),
      hint: button('Hint', () => void session().hint(), { part: 'hint', icon: 'hint' }),
    };
    this.element = html(
      'div',
      { class: 'game-controls', part: 'game-controls' },
      ...Object.values(this.buttons),
    );
  }

  draw({ game, playable, settled }: State): void {
    // A move on its way can be undone as soon as it lands.
    const canUndo = playable && (!settled || game?.canUndo === true);
    setEnabled(this.buttons.undo, canUndo);
    setEnabled(this.buttons.restart, canUndo);
    setEnabled(this.buttons.redo, playable && game?.canRedo === true);
    setEnabled(this.buttons.hint, playable);
  }
}
