import { html, setChildren } from '../../common/dom.js';
import type { Session } from '../state/session.js';
import type { Panel, State } from '../state/state.js';
import { button } from './button.js';
import { PANELS } from './panels.js';

/** Shows one panel over the game. It is not a modal dialog: the rest of the page is not ours to block. */
export class Overlay {
  readonly element = html('div', { class: 'overlay', hidden: true });
  dialog: HTMLElement | null = null;
  private shown: Panel | null = null;
  private closable = false;

  constructor(private readonly session: () => Session) {
    this.element.addEventListener('click', (event) => {
      if (event.target === this.element) this.close();
    });
    this.element.addEventListener('keydown', (event) => {
      if (event.key === 'Escape') this.close();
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
    const { title, picture, body, fixed } = PANELS[panel](state, this.session());
    this.closable = !fixed;
    return html(
      'div',
      { class: `panel ${panel}`, part: 'panel', role: 'dialog', 'aria-label': title, tabindex: '-1' },
      this.closable &&
        button('Close', () => this.close(), { part: 'close', icon: 'close', style: 'icon-only' }),
      picture,
      html('h2', {}, title),
      ...body,
    );
  }

  private close(): void {
    if (this.closable) this.session().showPanel(null);
  }
}
