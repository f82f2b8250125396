import { isRed } from '../../../src/art/index.js';
import type { Card } from '../../sdk/index.js';
import { html, setAttribute } from '../../common/dom.js';
import { plural } from '../../common/format.js';
import { type Cursor, exposedIn, locate, positionOf } from '../state/cursor.js';
import type { Hand } from '../state/hand.js';
import { cardsFrom, type Place, placeId } from '../state/piles.js';
import type { State } from '../state/state.js';
import { cardName, placeName } from '../state/words.js';
import { withFlights } from './motion.js';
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

/** Draws the cards. Each keeps its element for good, so that it can be seen to move. */
export class Table {
  readonly element = html('div', { class: 'table', part: 'table', role: 'group', 'aria-label': 'Cards' });
  places: readonly Place[] = [];
  cursor: Cursor = exposedIn('column-1');
  /** The cards that follow the pointer. */
  dragged: readonly Card[] = [];
  private readonly cards = new Map<Card, HTMLElement>();
  private readonly piles = new Map<string, PileElements>();
  private drawn = { deal: '', cards: '' };
  private longestColumn = 0;

  constructor(private readonly hand: Hand) {}

  draw(state: State): void {
    const hadFocus = this.element.matches(':focus-within');
    const deal = state.game?.id ?? state.daily?.deal.id ?? '';
    const cards = JSON.stringify([state.places, this.dragged]);
    this.places = state.places;
    if (deal !== this.drawn.deal) this.layOut(state);
    else if (cards !== this.drawn.cards) withFlights([...this.cards.values()], () => this.placeCards());
    this.drawn = { deal, cards };
    this.mark(state);
    if (hadFocus) this.focus();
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
    const element = this.cards.get(card) ?? html('button', attributes, cardFace(card));
    this.cards.set(card, element);
    return element;
  }

  private layOut({ variant }: State): void {
    this.piles.clear();
    this.longestColumn = 0;
    for (const place of this.places) {
      const { id, kind } = place;
      const base = html('button', { type: 'button', class: 'base' }, placeMark(place, variant));
      const pile = html(
        'div',
        { class: `pile ${kind}`, part: `pile ${kind}`, role: 'group', 'data-pile': id },
        base,
      );
      pile.style.setProperty('--position', String(positionOf(this.places, place)));
      this.piles.set(id, { pile, base });
    }
    this.element.replaceChildren(...Array.from(this.piles.values(), ({ pile }) => pile));
    this.placeCards();
  }

  private placeCards(): void {
    for (const place of this.places) {
      const pile = this.pileElement(place);
      pile?.style.setProperty('--count', String(place.cards.length));
      place.cards.forEach((card, depth) => {
        const element = this.cardElement(card);
        const occupant = pile?.children[depth + 1] ?? null;
        if (occupant !== element) pile?.insertBefore(element, occupant);
        element.style.setProperty('--depth', String(depth));
        if (!this.dragged.includes(card)) element.style.translate = '';
      });
      if (place.kind === 'column') this.longestColumn = Math.max(this.longestColumn, place.cards.length);
    }
    // The table grows but never shrinks during a game, so the page around it does not bounce.
    this.element.style.setProperty('--longest', String(this.longestColumn));
  }

  /** Sets every highlight and every name that a screen reader says. */
  private mark({ notice }: State): void {
    const { held } = this.hand;
    const hint = held ? undefined : notice?.move;
    const inHand = held ? cardsFrom(this.places, held) : [];
    const hinted = hint ? cardsFrom(this.places, hint.card) : [];
    const targets = hint ? [placeId(hint.to, hint.card)] : this.hand.targets();
    const cursor = this.cursorElement();

    for (const place of this.places) {
      const elements = this.piles.get(place.id);
      if (!elements) continue;
      const { pile, base } = elements;
      const isTarget = targets.includes(place.id);
      const offer = held && isTarget ? `, can take the ${cardName(held)}` : '';
      setAttribute(pile, 'aria-label', `${placeName(place)}, ${plural(place.cards.length, 'card')}`);
      pile.classList.toggle('target', isTarget);
      setAttribute(base, 'aria-label', `${placeName(place)}, empty${offer}`);
      setAttribute(base, 'inert', place.cards.length > 0);
      base.tabIndex = base === cursor ? 0 : -1;

      place.cards.forEach((card, depth) => {
        const element = this.cardElement(card);
        const cover = place.cards.length - 1 - depth;
        setAttribute(
          element,
          'aria-label',
          cardName(card) + (cover ? `, under ${plural(cover, 'card')}` : offer),
        );
        setAttribute(element, 'aria-pressed', card === held && 'true');
        setAttribute(element, 'inert', place.kind === 'foundation' && cover > 0);
        element.tabIndex = element === cursor ? 0 : -1;
        element.classList.toggle('liftable', this.hand.canLift(place, card));
        element.classList.toggle('held', inHand.includes(card));
        element.classList.toggle('dragged', this.dragged.includes(card));
        element.classList.toggle('hinted', hinted.includes(card));
      });
    }
  }
}
