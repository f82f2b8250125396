import type { Card } from '../../sdk/index.js';
import { html } from '../../common/dom.js';
import { Hand } from '../state/hand.js';
import type { Session } from '../state/session.js';
import type { State } from '../state/state.js';
import { Header } from './header.js';
import { hasModifier, listenToKeyboard } from './keyboard.js';
import { shake } from './motion.js';
import { NoticeBar } from './notice-bar.js';
import { Overlay } from './overlay.js';
import { listenToPointer } from './pointer.js';
import { Table } from './table.js';
import { DealControls, GameControls } from './toolbar.js';

const SHORTCUTS: Readonly<Record<string, keyof GameControls['buttons']>> = {
  u: 'undo',
  r: 'redo',
  h: 'hint',
};

/** Everything in the shadow root: it draws a state, and passes what the player does to the session. */
export class View {
  private readonly hand: Hand;
  private readonly table: Table;
  private readonly header: Header;
  private readonly dealControls: DealControls;
  private readonly gameControls: GameControls;
  private readonly overlay: Overlay;
  private readonly noticeBar = new NoticeBar();
  private readonly announcer = html('div', { class: 'announcer', 'aria-live': 'polite' });
  private readonly game: HTMLElement;
  /** What had the focus before the open panel took it. */
  private opener: Element | null = null;
  private drawn: State | null = null;

  constructor(
    private readonly root: ShadowRoot,
    private readonly session: () => Session,
  ) {
    this.hand = new Hand({
      state: () => session().state,
      move: (card, to) => session().act({ type: 'move', card, to }),
      changed: () => this.table.draw(session().state),
      announce: (text) => this.announce(text),
    });
    this.table = new Table(this.hand);
    this.header = new Header(session);
    this.dealControls = new DealControls(session);
    this.gameControls = new GameControls(session);
    this.overlay = new Overlay(session);

    const felt = html('div', { class: 'felt' }, this.table.element, this.noticeBar.element);
    this.game = html(
      'div',
      { class: 'game' },
      this.header.element,
      this.dealControls.element,
      this.dealControls.dailyNote,
      this.gameControls.element,
      felt,
    );
    root.append(
      html(
        'div',
        { class: 'frame', part: 'frame', lang: 'en' },
        this.game,
        this.overlay.element,
        this.announcer,
      ),
    );

    listenToPointer(this.table, this.hand);
    listenToKeyboard(this.table, this.hand);
    this.game.addEventListener('keydown', (event) => this.runShortcut(event));
  }

  draw(state: State): void {
    const focused = this.root.activeElement;
    const dialog = this.overlay.dialog;
    // A card is let go when the game changes under it, as by Undo or Hint, unless it was picked up meanwhile.
    const interrupted = this.drawn?.settled && (!state.settled || state.notice !== this.drawn.notice);
    const isDragging = this.table.dragged.length > 0;
    if ((interrupted && !isDragging) || !state.playable || state.panel) this.hand.held = null;
    this.drawn = state;

    this.header.draw(state);
    this.dealControls.draw(state);
    this.gameControls.draw(state);
    this.table.draw(state);
    this.noticeBar.draw(state.notice);
    this.overlay.draw(state);
    this.game.inert = state.panel !== null;
    // The focus is only ever moved within the widget, never taken from the page.
    if (focused) this.keepFocus(focused, dialog);
  }

  tick(): void {
    this.header.tick(this.session().state);
  }

  announce(text: string): void {
    // A new node each time, so that the same words twice running are said twice.
    this.announcer.replaceChildren(html('p', {}, text));
  }

  shake(card: Card): void {
    shake(this.table.elementsFrom(card));
  }

  private keepFocus(focused: Element, previousDialog: HTMLElement | null): void {
    const { dialog } = this.overlay;
    if (dialog) {
      if (!previousDialog) this.opener = focused;
      if (dialog !== previousDialog) dialog.focus({ preventScroll: true });
    } else if (previousDialog && this.opener instanceof HTMLElement && this.opener.matches('.button')) {
      this.opener.focus({ preventScroll: true });
    }
    if (!this.root.activeElement)
      (this.table.cursorElement() ?? this.gameControls.buttons.hint).focus({ preventScroll: true });
  }

  private runShortcut(event: KeyboardEvent): void {
    const name = SHORTCUTS[event.key.toLowerCase()];
    // Letters choose an option in the difficulty list.
    if (!name || hasModifier(event) || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    this.gameControls.buttons[name].click();
  }
}
