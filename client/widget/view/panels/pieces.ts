// What panels are made of.
import { isRed } from '../../../../src/core/art/index.js';
import { type Child, html } from '../../../common/dom.js';
import { button } from '../button.js';
import { cardFace } from '../pictures.js';

export interface PanelContent {
  title: string;
  picture?: HTMLElement;
  body: Child[];
}

export type Pair = readonly [string, string | number];

export const paragraph = (text: string): HTMLElement => html('p', {}, text);

export const actions = (...buttons: Child[]): HTMLElement => html('div', { class: 'actions' }, ...buttons);

export const primary = (label: string, run: () => void): HTMLElement =>
  button(label, run, { style: 'primary' });

/** The four cards of a rank. */
export function fan(rank: string): HTMLElement {
  const cards = Array.from('CDSH', (suit) => rank + suit);
  const faces = cards.map((card) =>
    html('span', { class: isRed(card) ? 'card red' : 'card' }, cardFace(card)),
  );
  return html('div', { class: 'fan' }, ...faces);
}

export function pairs(className: string, rows: readonly (Pair | false)[]): HTMLElement {
  const items = rows.map(
    (row) => row && html('div', {}, html('dt', {}, row[0]), html('dd', {}, String(row[1]))),
  );
  return html('dl', { class: className }, ...items);
}

/** One line of a list of games or rounds. */
export function listRow(name: string, note: string, ...buttons: Child[]): HTMLElement {
  return html('li', {}, html('div', {}, html('strong', {}, name), html('span', {}, note)), ...buttons);
}
