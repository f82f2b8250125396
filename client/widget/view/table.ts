import {
  type Box,
  CARD_ASPECT,
  type IndexSize,
  isRed,
  type TableLayout,
} from '../../../src/core/art/index.js';
import type { Card, Move } from '../../sdk/index.js';
import { html, setAttribute } from '../../common/dom.js';
import type { Words } from '../../common/language.js';
import { type Cursor, exposedIn, locate } from '../state/cursor.js';
import { type Fit, fitTable, type Room } from '../state/fit.js';
import type { Hand } from '../state/hand.js';
import { boxOf, cardsFrom, type Place, placeId, placesOf } from '../state/piles.js';
import type { State } from '../state/state.js';
import { placeName } from '../state/wording.js';
import { Arrows, type Point } from './arrows.js';
import { dealOut, withFlights } from './motion.js';
import { cardFace, placeMark } from './pictures.js';

/** What lies under a pointer or has the focus. */
export interface Spot {
  place: Place;
  card?: Card;
}

interface PileElements {
  pile: HTMLElement;
  /** The outline under the cards, which stands for the pile when it is empty. */
  base: HTMLElement;
}

/** Holds the table's height until there are cards, so that the page does not jump. */
const USUAL_NEEDS = { cells: 0, longest: Array<number>(8).fill(0) };

/** Draws the cards. Each keeps its element for good, so that it can be seen to move. */
export class Table {
  readonly element: HTMLElement;
  places: readonly Place[] = [];
  cursor: Cursor = exposedIn('column-1');
  /** The cards that follow the pointer. */
  dragged: readonly Card[] = [];
  private readonly cards = new Map<Card, HTMLElement>();
  private readonly piles = new Map<string, PileElements>();
  private readonly tray = html('div', { class: 'tray' });
  private readonly arrows = new Arrows();
  private drawn = { deal: '', cards: '' };
  private needs = USUAL_NEEDS;
  private room: Room = { width: 0, height: 0 };
  private fit: Fit = fitTable(this.needs, this.room);
  private indexSize: IndexSize | undefined;

  constructor(
    private readonly hand: Hand,
    private readonly words: Words,
  ) {
    this.element = html('div', {
      class: 'table',
      part: 'table',
      role: 'group',
      'aria-label': words.say('table'),
    });
  }

  get layout(): TableLayout {
    return this.fit.layout;
  }

  /** `room` is for when the space that the table has may have changed. */
  draw(state: State, room?: Room): void {
    const hadFocus = this.element.matches(':focus-within');
    const deal = state.board ? (state.game?.id ?? state.daily?.deal.id ?? '') : '';
    const cards = JSON.stringify([state.board, this.dragged]);
    this.places = state.board ? placesOf(state.board) : [];
    this.room = room ?? this.room;
    if (deal !== this.drawn.deal) this.setOut(state);
    else if (cards !== this.drawn.cards) withFlights(this.allCards(), () => this.placeCards());
    else if (room) this.placeCards();
    this.drawn = { deal, cards };
    this.mark(state);
    if (hadFocus) this.focus();
  }

  allCards(): HTMLElement[] {
    return this.places.flatMap(({ cards }) => cards.map((card) => this.cardElement(card)));
  }

  /** The elements of a move's card and of what it lands on. */
  endsOf({ card, to }: Move): Element[] {
    const landing = this.piles.get(placeId(to, card))?.pile.lastElementChild;
    return [...this.elementsFrom(card), ...(landing ? [landing] : [])];
  }

  focus(): void {
    this.cursorElement()?.focus({ preventScroll: true });
  }

  cursorElement(): HTMLElement | undefined {
    const at = locate(this.places, this.cursor);
    return at ? this.elementAt(at.place, at.depth) : undefined;
  }

  spotOf(target: EventTarget | null): Spot | null {
    if (!(target instanceof Element)) return null;
    const id = target.closest<HTMLElement>('.pile')?.dataset.pile;
    const place = this.places.find((candidate) => candidate.id === id);
    return place ? { place, card: target.closest<HTMLElement>('.card')?.dataset.card } : null;
  }

  pileElement({ id }: Place): HTMLElement | undefined {
    return this.piles.get(id)?.pile;
  }

  /** The elements of a card and of all that lie on it. */
  elementsFrom(card: Card): HTMLElement[] {
    return cardsFrom(this.places, card).map((name) => this.cardElement(name));
  }

  private elementAt(place: Place, depth: number): HTMLElement | undefined {
    const card = place.cards[depth];
    return card ? this.cardElement(card) : this.piles.get(place.id)?.base;
  }

  private cardElement(card: Card): HTMLElement {
    const attributes = {
      type: 'button',
      class: isRed(card) ? 'card red' : 'card',
      part: 'card',
      'data-card': card,
    };
    const element = this.cards.get(card) ?? html('button', attributes, cardFace(card, this.indexSize));
    this.cards.set(card, element);
    return element;
  }

  private setOut({ variant, board, game, review }: State): void {
    this.piles.clear();
    this.needs = board ? { cells: board.cells.length, longest: board.columns.map(() => 0) } : this.needs;
    for (const place of this.places) {
      const { id, kind, index } = place;
      const base = html('button', { type: 'button', class: 'base' }, placeMark(place, variant));
      const attributes = { class: `pile ${kind}`, part: `pile ${kind}`, role: 'group', 'data-pile': id };
      const pile = html(
        'div',
        { ...attributes, 'data-number': kind === 'column' && String(index + 1) },
        base,
      );
      this.piles.set(id, { pile, base });
    }
    const piles = Array.from(this.piles.values(), ({ pile }) => pile);
    this.element.replaceChildren(...(board ? [this.tray, ...piles, this.arrows.element] : []));
    for (const card of this.cards.values()) for (const motion of card.getAnimations()) motion.cancel();
    this.placeCards();
    if (game?.moveCount === 0 && !review) dealOut(this.element, this.allCards());
  }

  private placeCards(): void {
    // The table grows but never shrinks during a game, so the page around it does not bounce.
    const columns = this.places.filter(({ kind }) => kind === 'column');
    const longest = this.needs.longest.map((most, index) =>
      Math.max(most, columns[index]?.cards.length ?? 0),
    );
    this.needs = { ...this.needs, longest };
    this.fit = fitTable(this.needs, this.room);
    const { layout, cardWidth, indexSize } = this.fit;
    if (indexSize !== this.indexSize)
      for (const [card, element] of this.cards) element.replaceChildren(cardFace(card, indexSize));
    this.indexSize = indexSize;

    const setBox = ({ style }: HTMLElement, box: Partial<Box>): void => {
      for (const [side, length] of Object.entries(box)) style.setProperty(`--box-${side}`, String(length));
    };
    this.element.style.setProperty('--width', `${cardWidth}px`);
    this.element.style.setProperty('--gap', String(this.fit.gap));
    this.element.style.setProperty('--across', String(layout.width));
    this.element.style.setProperty('--down', String(layout.height));
    setBox(this.tray, layout.tray);
    for (const place of this.places) {
      const pile = this.pileElement(place) as HTMLElement;
      setBox(pile, boxOf(layout, place));
      pile.style.setProperty('--step', String(this.stepIn(place)));
      place.cards.forEach((card, depth) => {
        const element = this.cardElement(card);
        const occupant = pile.children[depth + 1] ?? null;
        if (occupant !== element) pile.insertBefore(element, occupant);
        element.style.setProperty('--depth', String(depth));
        if (!this.dragged.includes(card)) element.style.translate = '';
      });
    }
  }

  /** How much shows of each covered card, in card widths. A column closes up to fit its box. */
  private stepIn(place: Place): number {
    const spare = boxOf(this.layout, place).height - CARD_ASPECT;
    return Math.min(this.fit.loosestStep, spare / Math.max(1, place.cards.length - 1));
  }

  /** A point on the pile's top card, below its index. */
  private pointIn(place: Place | undefined): Point {
    if (!place) return { x: 0, y: 0 };
    const { x, y } = boxOf(this.layout, place);
    return { x: x + 0.5, y: y + Math.max(0, place.cards.length - 1) * this.stepIn(place) + 0.85 };
  }

  private drawArrows(moves: Readonly<Record<string, Move | undefined>>): void {
    const arrows = Object.entries(moves).flatMap(([tone, move]) => {
      if (!move) return [];
      const from = this.pointIn(this.places.find(({ cards }) => cards.includes(move.card)));
      const to = this.pointIn(this.places.find(({ id }) => id === placeId(move.to, move.card)));
      return { tone, from, to };
    });
    this.arrows.draw(this.layout, arrows);
  }

  /** Sets every highlight and every name that a screen reader says. */
  private mark({ notice, review }: State): void {
    const { say } = this.words;
    const { held } = this.hand;
    const better = review?.betterMove;
    const shown = held ? undefined : (better ?? review?.nextMove ?? notice?.move);
    const inHand = held ? cardsFrom(this.places, held) : [];
    const hinted = shown ? cardsFrom(this.places, shown.card) : [];
    const targets = shown ? [placeId(shown.to, shown.card)] : this.hand.targets();
    const cursor = this.cursorElement();
    this.drawArrows({ losing: better && review?.nextMove, advised: shown });

    for (const place of this.places) {
      const { pile, base } = this.piles.get(place.id) as PileElements;
      const isTarget = targets.includes(place.id);
      const offering = (name: string): string =>
        held && isTarget ? say('place.canTake', { name, card: held }) : name;
      const values = { place: placeName(this.words, place), count: place.cards.length };
      setAttribute(pile, 'aria-label', say('place.holds', values));
      pile.classList.toggle('target', isTarget);
      setAttribute(base, 'aria-label', offering(say('place.empty', values)));
      setAttribute(base, 'inert', place.cards.length > 0);
      base.tabIndex = base === cursor ? 0 : -1;

      place.cards.forEach((card, depth) => {
        const element = this.cardElement(card);
        const count = place.cards.length - 1 - depth;
        const name = say('card.name', { card });
        setAttribute(
          element,
          'aria-label',
          count > 0 ? say('card.covered', { name, count }) : offering(name),
        );
        setAttribute(element, 'aria-pressed', card === held && 'true');
        setAttribute(element, 'inert', place.kind === 'foundation' && count > 0);
        element.tabIndex = element === cursor ? 0 : -1;
        element.classList.toggle('liftable', this.hand.canLift(card));
        element.classList.toggle('held', inHand.includes(card));
        element.classList.toggle('dragged', this.dragged.includes(card));
        element.classList.toggle('hinted', hinted.includes(card));
      });
    }
  }
}
