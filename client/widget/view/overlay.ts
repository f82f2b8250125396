import { html, setChildren, updateChildren } from '../../common/dom.js';
import type { Controller } from '../state/controller.js';
import type { Panel, State } from '../state/state.js';
import { closeButton } from './button.js';
import { CELEBRATION_MS, prefersStillness } from './motion.js';
import { contentOf } from './panels/index.js';
import { fan } from './pictures.js';

/** Shows one panel over the game. It is not a modal dialog: the rest of the page is not ours to block. */
export class Overlay {
  readonly element = html('div', { class: 'overlay', hidden: true });
  dialog: HTMLElement | null = null;
  private shown: Panel | null = null;
  /** Absent while the panel has nothing behind it. */
  private close: (() => void) | undefined;
  private entrance: Animation | undefined;

  constructor(private readonly controller: Controller) {
    this.element.addEventListener('click', (event) => this.click(event), { capture: true });
    this.element.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      this.close?.();
    });
  }

  draw(state: State): void {
    const { panel } = state;
    const isNew = panel !== this.shown;
    if (isNew) {
      this.shown = panel;
      this.dialog =
        panel && html('div', { class: `panel ${panel.name}`, part: 'panel', role: 'dialog', tabindex: '-1' });
      this.element.hidden = !this.dialog;
      setChildren(this.element, this.dialog);
    }
    if (this.dialog && panel && (isNew || 'content' in panel)) this.fill(this.dialog, panel, state);
    for (const [name, on] of Object.entries(state.settings ?? {})) {
      const input = this.element.querySelector<HTMLInputElement>(`input[name="${name}"]`);
      if (input) input.checked = on;
    }
  }

  /** Keeps the panel out of sight while a win's celebration begins. */
  holdBack(): void {
    if (!prefersStillness())
      this.entrance = this.element.animate({ opacity: [0, 0, 0, 1] }, CELEBRATION_MS / 3);
  }

  /** A click on a panel that cannot be seen yet only brings it in. */
  private click(event: MouseEvent): void {
    if (this.entrance?.playState === 'running' && event.detail > 0) {
      event.stopPropagation();
      event.preventDefault();
      this.entrance.finish();
    } else if (event.target === this.element) this.close?.();
  }

  private fill(dialog: HTMLElement, panel: Panel, state: State): void {
    const { title, fan: rank, body, close } = contentOf(panel, state, this.controller);
    this.close = close ?? (state.game ? () => this.controller.showPanel(null) : undefined);
    const children = [
      this.close && closeButton(state.words.say('button.close'), () => this.close?.()),
      rank && fan(rank),
      html('h2', {}, title),
      ...body,
    ];
    dialog.ariaLabel = title;
    updateChildren(
      dialog,
      children.filter((child) => child instanceof Element),
    );
  }
}
