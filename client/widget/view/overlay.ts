import { html, setChildren } from '../../common/dom.js';
import type { Controller } from '../state/controller.js';
import type { Panel, State } from '../state/state.js';
import { closeButton } from './button.js';
import { contentOf } from './panels/index.js';

/** Shows one panel over the game. It is not a modal dialog: the rest of the page is not ours to block. */
export class Overlay {
  readonly element = html('div', { class: 'overlay', hidden: true });
  dialog: HTMLElement | null = null;
  private shown: Panel | null = null;
  private closable = false;

  constructor(private readonly controller: Controller) {
    this.element.addEventListener('click', (event) => {
      // The second half of a double click on the button that opened the panel lands here.
      if (event.target === this.element && event.detail < 2) this.close();
    });
    this.element.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      this.close();
    });
  }

  draw(state: State): void {
    if (state.panel !== this.shown) {
      this.shown = state.panel;
      this.dialog = state.panel && this.build(state.panel, state);
      this.element.hidden = !this.dialog;
      setChildren(this.element, this.dialog);
    }
    for (const [name, on] of Object.entries(state.settings ?? {})) {
      const input = this.element.querySelector<HTMLInputElement>(`input[name="${name}"]`);
      if (input) input.checked = on;
    }
  }

  private build(panel: Panel, state: State): HTMLElement {
    const { title, picture, body } = contentOf(panel, state, this.controller);
    this.closable = state.game !== null;
    return html(
      'div',
      { class: `panel ${panel.name}`, part: 'panel', role: 'dialog', 'aria-label': title, tabindex: '-1' },
      this.closable && closeButton(state.words.say('button.close'), () => this.close()),
      picture,
      html('h2', {}, title),
      ...body,
    );
  }

  private close(): void {
    if (this.closable) this.controller.showPanel(null);
  }
}
