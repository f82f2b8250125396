import { setAttribute, svg } from '../../common/dom.js';
import type { Layout } from '../state/fit.js';

/** In card widths, from the table's top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Arrow {
  /** A class name, which gives the colour. */
  tone: string;
  from: Point;
  to: Point;
}

const HEAD_LENGTH = 0.24;
/** In radians, to each side of the shaft. */
const HEAD_SPREAD = 0.55;
/** How far the shaft bows, as a share of its length. */
const BOW = 0.14;

function outline({ from, to }: Arrow): string {
  // It bows downwards, where there is more felt and fewer of the cards' indexes.
  const bow = to.x >= from.x ? BOW : -BOW;
  const control = {
    x: (from.x + to.x) / 2 - (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 + (to.x - from.x) * bow,
  };
  const back = Math.atan2(control.y - to.y, control.x - to.x);
  const barb = (angle: number): string =>
    `${to.x + HEAD_LENGTH * Math.cos(angle)} ${to.y + HEAD_LENGTH * Math.sin(angle)}`;
  const tip = `${to.x} ${to.y}`;
  return `M${from.x} ${from.y}Q${control.x} ${control.y} ${tip}M${barb(back - HEAD_SPREAD)}L${tip}L${barb(back + HEAD_SPREAD)}`;
}

/** Arrows from cards to where they go. The notice says the same in words. */
export class Arrows {
  readonly element = svg('svg', { class: 'arrows', part: 'arrows', 'aria-hidden': 'true' });
  private drawn = '';

  draw({ width, height }: Layout, arrows: readonly Arrow[]): void {
    setAttribute(this.element, 'viewBox', `0 0 ${width} ${height}`);
    if (JSON.stringify(arrows) === this.drawn) return;
    this.drawn = JSON.stringify(arrows);
    const paths = arrows.flatMap((arrow) =>
      ['edge', arrow.tone].map((name) => svg('path', { class: name, d: outline(arrow) })),
    );
    this.element.replaceChildren(...paths);
  }
}
