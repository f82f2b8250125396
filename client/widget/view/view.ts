import { html } from '../../common/dom.js';
import type { Words } from '../../common/language.js';
import type { ReviewBar } from '../review/bar.js';
import type { Controller } from '../state/controller.js';
import type { Room } from '../state/fit.js';
import { Hand } from '../state/hand.js';
import { faceAt } from '../state/piles.js';
import type { Intent } from '../state/rules.js';
import type { State } from '../state/state.js';
import { dropEchoes } from './echoes.js';
import { Header } from './header.js';
import { hasModifier, listenToKeyboard } from './keyboard.js';
import { celebrate, shake } from './motion.js';
import { NoticeBar } from './notice-bar.js';
import { Overlay } from './overlay.js';
import { listenToPointer } from './pointer.js';
import { Table } from './table.js';
import { DealControls, GameControls } from './toolbar.js';

type Control = keyof GameControls['buttons'];

const SHORTCUTS: Readonly<Record<string, Control>> = { u: 'undo', r: 'redo', h: 'hint' };
/** Below this height, as on a phone held sideways, bars and panels give up their spare space. */
const LOW_PX = 460;
const SCROLLBAR_PX = 20;

function controlFor(event: KeyboardEvent): Control | undefined {
  const key = event.key.toLowerCase();
  // Letters choose an option in the list of deals.
  if (!hasModifier(event)) return event.target instanceof HTMLSelectElement ? undefined : SHORTCUTS[key];
  if (event.altKey) return undefined;
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' ? 'redo' : undefined;
}

/** Everything in the shadow root: it draws a state, and passes what the player does to the controller. */
export class View {
  private readonly hand: Hand;
  private readonly table: Table;
  private readonly header: Header;
  private readonly dealControls: DealControls;
  private readonly gameControls: GameControls;
  private reviewBar: ReviewBar | null = null;
  private readonly overlay: Overlay;
  private readonly noticeBar: NoticeBar;
  private readonly announcer = html('div', { class: 'announcer', 'aria-live': 'polite' });
  /** Unseen boxes that turn the page's CSS lengths into pixels: the room to fill, and the widest card. */
  private readonly gauges = {
    room: html('div', { class: 'gauge room' }),
    card: html('div', { class: 'gauge' }),
  };
  /** It draws in the next frame, since a browser reports an error if an observer resizes what it observes. */
  private readonly resizes = new ResizeObserver(() =>
    requestAnimationFrame(() => this.draw(this.drawn, true)),
  );
  private readonly game: HTMLElement;
  private readonly frame: HTMLElement;
  /** What had the focus before the open panel took it. */
  private opener: Element | null = null;
  private drawn: State;
  private barsShown = '';
  private roomWidth = 0;

  constructor(
    private readonly root: ShadowRoot,
    private readonly controller: Controller,
    readonly words: Words,
  ) {
    this.drawn = controller.state;
    this.hand = new Hand({
      state: () => this.drawn,
      move: (intent, isBuried) => {
        if (!this.drawn.playable) return;
        if (isBuried)
          controller.refuse({ card: intent.card }, words.say('refusal.covered', { card: intent.card }));
        else controller.act({ type: 'move', ...intent });
      },
      changed: () => this.table.draw(this.drawn),
      announce: (text) => this.announce(text),
    });
    this.table = new Table(this.hand, words);
    this.header = new Header(controller, words);
    this.dealControls = new DealControls(controller, words);
    this.gameControls = new GameControls(controller, words);
    this.overlay = new Overlay(controller);
    this.noticeBar = new NoticeBar(words, () => controller.dismissNotice());

    const bars = [this.header, this.dealControls, this.gameControls].map(({ element }) => element);
    const felt = html(
      'div',
      { class: 'felt' },
      this.table.element,
      this.noticeBar.element,
      ...Object.values(this.gauges),
    );
    this.game = html('div', { class: 'game' }, ...bars, felt);
    // Focusable, so that after a click anywhere in the widget its keys work.
    const attributes = { class: 'frame', part: 'frame', lang: words.language, tabindex: '-1' };
    this.frame = html('div', attributes, this.game, this.overlay.element, this.announcer);
    const hadFocus = root.activeElement !== null;
    root.replaceChildren(html('div', { class: 'sizer' }, this.frame));
    if (hadFocus) this.frame.focus({ preventScroll: true });

    dropEchoes(this.frame);
    listenToPointer(this.table, this.hand);
    listenToKeyboard(this.table, this.hand);
    this.frame.addEventListener('keydown', (event) => this.runShortcut(event));
    for (const gauge of Object.values(this.gauges)) this.resizes.observe(gauge);
  }

  close(): void {
    this.resizes.disconnect();
  }

  draw(state: State, isResized = false): void {
    const focused = this.root.activeElement;
    const { dialog } = this.overlay;
    const before = this.drawn;
    if (this.isInterrupted(before, state)) this.hand.held = null;
    this.drawn = state;

    for (const bar of [this.header, this.dealControls, this.gameControls]) bar.draw(state);
    this.drawReviewBar(state);
    const barsShown = `${state.contest} ${state.review !== null} ${state.variant?.id} ${state.game?.id}`;
    this.table.draw(state, isResized || barsShown !== this.barsShown ? this.measureRoom() : undefined);
    this.barsShown = barsShown;
    this.noticeBar.draw(state.notice);
    this.placeNotice();
    this.overlay.draw(state);
    this.game.inert = state.panel !== null;
    // The focus is only ever moved within the widget, never taken from the page.
    if (focused && this.reviewBar && !before.review) this.reviewBar.slider.focus({ preventScroll: true });
    else if (focused) this.keepFocus(focused, dialog);
  }

  tick(): void {
    this.header.tick(this.drawn);
    // The page may have been scrolled.
    this.placeNotice();
  }

  announce(text: string): void {
    // A new node each time, so that the same words twice running are said twice.
    this.announcer.replaceChildren(html('p', {}, text));
  }

  shake({ card, from }: Intent): void {
    shake(this.table.endsOf({ card, from }));
  }

  celebrate(): void {
    celebrate(this.table.element, this.table.cards.all, this.overlay.element);
    this.overlay.holdBack();
  }

  /** Whether the card in hand must be let go, as for Undo or Hint. It is kept when the server turns another up. */
  private isInterrupted(before: State, { playable, panel, position, notice, places }: State): boolean {
    const { held } = this.hand;
    if (!held || !playable || panel || position !== before.position) return true;
    const place = places.find(({ id }) => id === held.place.id);
    return place?.cards[held.depth] !== faceAt(held) || Boolean(notice?.move && notice !== before.notice);
  }

  private drawReviewBar({ reviewBar: bar, isStalled }: State): void {
    if (bar !== this.reviewBar) {
      this.reviewBar?.element.remove();
      this.root.adoptedStyleSheets = [
        ...this.root.adoptedStyleSheets.slice(0, 1),
        ...(bar ? [bar.styles] : []),
      ];
      if (bar) this.game.append(bar.element);
      this.game.classList.toggle('reviewing', bar !== null);
    }
    this.reviewBar = bar;
    bar?.draw(isStalled);
  }

  private measureRoom(): Room {
    const { room, card } = this.gauges;
    this.frame.classList.toggle('low', room.offsetHeight < LOW_PX);
    // Growing into the space that a scrollbar has left could bring the scrollbar back, and so on for ever.
    const growth = room.offsetWidth - this.roomWidth;
    if (growth < 0 || growth > SCROLLBAR_PX) this.roomWidth = room.offsetWidth;
    const aroundTable = this.game.offsetHeight - this.table.element.offsetHeight;
    return {
      width: this.roomWidth,
      height: room.offsetHeight - aroundTable,
      widestCard: card.offsetWidth || undefined,
    };
  }

  private placeNotice(): void {
    const { notice } = this.drawn;
    if (!notice) return;
    const move = notice.move ?? (notice.refused && { ...notice.refused, to: undefined });
    this.noticeBar.keepClearOf(move ? this.table.endsOf(move) : []);
  }

  private keepFocus(focused: Element, previousDialog: HTMLElement | null): void {
    const { dialog } = this.overlay;
    if (dialog) {
      if (!previousDialog) this.opener = focused;
      if (dialog !== previousDialog) dialog.focus({ preventScroll: true });
    } else if (previousDialog && this.opener instanceof HTMLElement && this.opener.matches('.button')) {
      this.opener.focus({ preventScroll: true });
    }
    if (this.root.activeElement?.checkVisibility()) return;
    const fallback = dialog ?? this.reviewBar?.slider ?? this.table.cursorElement();
    (fallback ?? this.frame).focus({ preventScroll: true });
  }

  private runShortcut(event: KeyboardEvent): void {
    const { panel, review, notice } = this.drawn;
    // Keys pressed in the page's slotted content bubble through here too.
    const isOurs = this.root.contains(event.target as Node) && !event.defaultPrevented;
    if (!isOurs || (panel && panel.name !== 'stuck')) return;
    const control = controlFor(event);
    if (control) {
      event.preventDefault();
      this.gameControls.buttons[control].click();
    } else if (event.key === 'Escape' && !panel) {
      if (review) this.controller.reviewer.end();
      else if (notice && !notice.fixed) this.controller.dismissNotice();
    }
  }
}
