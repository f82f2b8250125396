import { type IndexSize, isRed } from '../../../src/core/art/index.js';
import { UNSEEN } from '../../../src/core/cards/cards.js';
import type { Card } from '../../sdk/index.js';
import { html, setAttribute } from '../../common/dom.js';
import { cardsIn, type LaidCard, matchCards } from '../state/match-cards.js';
import type { Place, Spot } from '../state/piles.js';
import { cardFace } from './pictures.js';

/** The cards' elements. Each follows its card through a game, so that it can be seen to move and to turn over. */
export class CardElements {
  private laid: (LaidCard & { element: HTMLElement })[] = [];
  private indexSize: IndexSize | undefined;

  get all(): HTMLElement[] {
    return this.laid.map(({ element }) => element);
  }

  /** The elements of a card and of all that lie on it. */
  from({ place, depth }: Spot): HTMLElement[] {
    return this.laid.flatMap((each) =>
      each.placeId === place.id && each.depth >= depth ? each.element : [],
    );
  }

  clear(): void {
    this.laid = [];
  }

  /** Gives each card of `places` an element that shows it. Placing them is left to the table. */
  follow(places: readonly Place[], indexSize: IndexSize): void {
    const cards = cardsIn(places);
    const matches = matchCards(this.laid, cards);
    for (const each of this.laid) if (!matches.includes(each)) each.element.remove();
    const isResized = indexSize !== this.indexSize;
    this.indexSize = indexSize;
    this.laid = cards.map((laid, index) => {
      const match = matches[index];
      const element = match?.element ?? html('button', { type: 'button', class: 'card' });
      if (isResized || match?.card !== laid.card) this.paint(element, laid.card);
      return { ...laid, element };
    });
  }

  /** A card that turns face down keeps its picture under its back, which covers it halfway through the turn. */
  private paint(element: HTMLElement, card: Card): void {
    const isDown = card === UNSEEN;
    element.classList.toggle('back', isDown);
    setAttribute(element, 'part', isDown ? 'card back' : 'card');
    setAttribute(element, 'data-card', !isDown && card);
    if (isDown) return;
    element.classList.toggle('red', isRed(card));
    element.replaceChildren(cardFace(card, this.indexSize));
  }
}
