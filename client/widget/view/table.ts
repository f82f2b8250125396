import type { Box } from '../../../src/core/art/index.js';
import type { Move } from '../../sdk/index.js';
import { html } from '../../common/dom.js';
import type { Words } from '../../common/language.js';
import { type Cursor, exposedIn, locate } from '../state/cursor.js';
import { type Fit, fitTable, lengthOf, offsetOf, type Room, type TableNeeds } from '../state/fit.js';
import type { Hand } from '../state/hand.js';
import { isInPicture, type Place, sourceOf, type Spot, targetOf, topOf } from '../state/piles.js';
import type { State } from '../state/state.js';
import { Arrows, type Point } from './arrows.js';
import { CardElements } from './card-elements.js';
import { markTable, shownMove } from './marks.js';
import { dealOut, withMotion } from './motion.js';
import { placeMark } from './pictures.js';

export interface PileElements {
  pile: HTMLElement;
  /** The outline under the cards, which stands for the pile when it is empty. */
  base: HTMLElement;
}

function setLengths({ style }: HTMLElement, prefix: string, lengths: object): void {
  for (const [name, length] of Object.entries(lengths))
    style.setProperty(`--${prefix}${name}`, String(length));
}

/** Lays out the piles of any variant, and the cards on them. */
export class Table {
  readonly element: HTMLElement;
  readonly cards = new CardElements();
  places: readonly Place[] = [];
  cursor: Cursor = exposedIn('column-1');
  /** Whether the card in hand is following the pointer. */
  isDragging = false;
  private readonly piles = new Map<string, PileElements>();
  private readonly tray = html('div', { class: 'tray' });
  private readonly arrows = new Arrows();
  private drawn = { deal: '', cards: '' };
  private room: Room = { width: 0, height: 0 };
  private needs: TableNeeds = { family: 'open', places: [], longest: [] };
  private fit!: Fit;

  constructor(
    private readonly hand: Hand,
    words: Words,
  ) {
    this.element = html('div', {
      class: 'table',
      part: 'table',
      role: 'group',
      'aria-label': words.say('table'),
    });
  }

  /** `room` is for when the space that the table has may have changed. */
  draw(state: State, room?: Room): void {
    const hadFocus = this.element.matches(':focus-within');
    const deal = state.places.length > 0 ? (state.game?.id ?? state.daily?.deal.id ?? '') : '';
    const cards = JSON.stringify([state.board, this.isDragging]);
    this.places = state.places;
    this.room = room ?? this.room;
    // Until there are cards it holds about their height, so that the page does not jump.
    this.element.style.height = deal ? '' : `min(${this.room.height}px, 110cqw)`;
    if (deal !== this.drawn.deal) this.setOut(state);
    else if (deal && cards !== this.drawn.cards) withMotion(this.cards.all, () => this.placeCards());
    else if (deal && room) this.placeCards();
    this.drawn = { deal, cards };
    if (!deal) return;
    markTable(this, this.hand, state);
    const { review } = state;
    this.drawArrows({ losing: review?.betterMove && review.nextMove, advised: shownMove(this.hand, state) });
    if (hadFocus) this.focus();
  }

  boxOf(place: Place): Box {
    return this.fit.layout.boxes[this.places.findIndex(({ id }) => id === place.id)];
  }

  elementsOf({ id }: Place): PileElements {
    return this.piles.get(id) as PileElements;
  }

  /** The elements of a move's card and of what it lands on. */
  endsOf(move: Pick<Move, 'card'> & Partial<Move>): HTMLElement[] {
    const source = sourceOf(this.places, move);
    const target = move.to && targetOf(this.places, { card: move.card, to: move.to });
    return [...(source ? this.cards.from(source) : []), ...(target ? [this.elementAt(topOf(target))] : [])];
  }

  focus(): void {
    this.cursorElement()?.focus({ preventScroll: true });
  }

  cursorElement(): HTMLElement | undefined {
    const at = locate(this.places, this.cursor);
    return at ? this.elementAt(at) : undefined;
  }

  /** A part of a pile that no face-up card covers has the depth -1. */
  spotOf(target: EventTarget | null): Spot | null {
    if (!(target instanceof Element)) return null;
    const id = target.closest<HTMLElement>('.pile')?.dataset.pile;
    const place = this.places.find((candidate) => candidate.id === id);
    const card = target.closest('.card') as HTMLElement;
    return place ? { place, depth: this.cards.from({ place, depth: 0 }).indexOf(card) } : null;
  }

  private elementAt(spot: Spot): HTMLElement {
    return this.cards.from(spot)[0] ?? this.elementsOf(spot.place).base;
  }

  private setOut({ variant, game, review }: State): void {
    this.piles.clear();
    this.cards.clear();
    for (const place of this.places) {
      const { id, kind, index, fan } = place;
      const base = html('button', { type: 'button', class: 'base' }, placeMark(place, variant));
      const attributes = {
        class: `pile ${kind} ${isInPicture(place) ? 'in-picture' : ''}`,
        part: `pile ${kind}`,
        role: 'group',
        'data-pile': id,
        'data-number': fan === 'down' && String(index + 1),
      };
      this.piles.set(id, { pile: html('div', attributes, base), base });
    }
    const piles = Array.from(this.piles.values(), ({ pile }) => pile);
    if (!variant || piles.length === 0) return this.element.replaceChildren();
    this.element.replaceChildren(this.tray, ...piles, this.arrows.element);
    this.element.dataset.family = variant.family;
    this.needs = { family: variant.family, places: this.places, longest: [] };
    this.placeCards();
    if (game?.moveCount === 0 && !review) dealOut(this.element, this.cards.all);
  }

  private placeCards(): void {
    // The table grows but never shrinks during a game, so the page around it does not bounce.
    const longest = this.places
      .filter(({ kind }) => kind === 'column')
      .map((column, index) => Math.max(this.needs.longest[index] ?? 0, lengthOf(column)));
    this.needs = { ...this.needs, longest };
    this.fit = fitTable(this.needs, this.room);
    const { layout, cardWidth, indexSize, gap } = this.fit;
    this.cards.follow(this.places, indexSize);

    setLengths(this.element, '', { width: `${cardWidth}px`, gap, across: layout.width, down: layout.height });
    this.tray.hidden = !layout.tray;
    setLengths(this.tray, 'box-', layout.tray ?? {});
    for (const place of this.places) {
      const { pile } = this.elementsOf(place);
      const elements = this.cards.from({ place, depth: 0 });
      setLengths(pile, 'box-', this.boxOf(place));
      setLengths(pile, 'top-', this.offsetOf(topOf(place)));
      elements.forEach((element, depth) => {
        const occupant = pile.children[depth + 1] ?? null;
        if (occupant !== element) pile.insertBefore(element, occupant);
        setLengths(element, '', { depth, ...this.offsetOf({ place, depth }) });
        if (!this.isDragging) element.style.translate = '';
      });
    }
  }

  private offsetOf({ place, depth }: Spot): Point {
    return offsetOf(this.needs, this.fit, place, this.boxOf(place), Math.max(0, depth));
  }

  /** A point on the place's top card, below its index. */
  private pointIn(place: Place): Point {
    const [box, offset] = [this.boxOf(place), this.offsetOf(topOf(place))];
    return { x: box.x + offset.x + 0.5, y: box.y + offset.y + 0.85 };
  }

  private drawArrows(moves: Readonly<Record<string, Move | undefined>>): void {
    const arrows = Object.entries(moves).flatMap(([tone, move]) => {
      const [source, target] = move ? [sourceOf(this.places, move), targetOf(this.places, move)] : [];
      return source && target ? { tone, from: this.pointIn(source.place), to: this.pointIn(target) } : [];
    });
    this.arrows.draw(this.fit.layout, arrows);
  }
}
