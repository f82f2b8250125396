import type { Difficulty } from '../../sdk/index.js';
import { html } from '../../common/dom.js';
import type { Words } from '../../common/language.js';
import type { DealChoice } from '../state/config.js';
import type { Controller } from '../state/controller.js';
import type { State } from '../state/state.js';
import { button, setEnabled } from './button.js';
import { ICONS } from './icons.js';

const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
const PUZZLE_TARGETS = [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/** The kinds of deal on offer. A widget for puzzles offers only puzzles. */
function choicesLike({ puzzle }: DealChoice): DealChoice[] {
  if (puzzle) return PUZZLE_TARGETS.map((target) => ({ winnable: true, puzzle: target }));
  const graded = DIFFICULTIES.map((difficulty) => ({ winnable: true, difficulty }));
  return [{ winnable: false }, { winnable: true }, ...graded];
}

const kindOf = ({ winnable, difficulty }: DealChoice): Difficulty | 'winnable' | 'any' =>
  difficulty ?? (winnable ? 'winnable' : 'any');

const valueOf = (choice: DealChoice): string => String(choice.puzzle ?? kindOf(choice));

/** New deal, with what kind of deal it should be. */
export class DealControls {
  readonly element: HTMLElement;
  private readonly newDeal: HTMLElement;
  private readonly kind: HTMLSelectElement;

  constructor(controller: Controller, { say }: Words) {
    this.newDeal = button(say('button.newDeal'), () => controller.newDeal(), {
      part: 'new-deal',
      style: 'primary',
      once: true,
    });
    const choices = choicesLike(controller.config.choice);
    const options = choices.map((choice) => {
      const label = say(`kind.${choice.puzzle ? 'puzzle' : kindOf(choice)}`, { target: choice.puzzle });
      return html('option', { value: valueOf(choice) }, label);
    });
    this.kind = html('select', { 'aria-label': say('kind'), title: say('kind') }, ...options);
    this.kind.addEventListener('change', () => controller.choose(choices[this.kind.selectedIndex]));
    const kind = html('span', { class: 'kind' }, this.kind);
    this.element = html('div', { class: 'deal-controls', part: 'deal-controls' }, this.newDeal, kind);
  }

  draw({ game, contest, choice, review }: State): void {
    this.element.hidden = contest !== null || review !== null;
    setEnabled(this.newDeal, game !== null);
    this.kind.value = valueOf(choice);
  }
}

/** Undo, redo, restart and hint. */
export class GameControls {
  readonly element: HTMLElement;
  readonly buttons: Readonly<Record<'undo' | 'redo' | 'restart' | 'hint', HTMLElement>>;

  constructor(controller: Controller, { say }: Words) {
    const history = (type: 'undo' | 'redo' | 'restart'): HTMLElement =>
      button(say(`button.${type}`), () => controller.act({ type }), { part: type, icon: ICONS[type] });
    this.buttons = {
      undo: history('undo'),
      redo: history('redo'),
      restart: history('restart'),
      hint: button(say('button.hint'), () => controller.hint(), { part: 'hint', icon: ICONS.hint }),
    };
    this.element = html(
      'div',
      { class: 'game-controls', part: 'game-controls' },
      ...Object.values(this.buttons),
    );
  }

  draw({ playable, canUndo, canRestart, canRedo, hints, review }: State): void {
    this.element.hidden = review !== null;
    setEnabled(this.buttons.undo, canUndo);
    setEnabled(this.buttons.restart, canRestart);
    setEnabled(this.buttons.redo, canRedo);
    setEnabled(this.buttons.hint, playable);
    this.buttons.hint.hidden = !hints;
  }
}
