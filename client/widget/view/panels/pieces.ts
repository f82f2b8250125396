// What panels are made of.
import { type Child, html } from '../../../common/dom.js';
import type { Words } from '../../../common/language.js';
import type { Contest } from '../../contest/contest.js';
import { button } from '../button.js';
import { ICONS } from '../icons.js';

export interface PanelContent {
  title: string;
  /** The rank whose four cards are shown above the title. */
  fan?: string;
  body: Child[];
  /** Where closing it leads, if not back to the game. */
  close?: () => void;
}

export type Pair = readonly [string, string | number];

export const paragraph = (text: string): HTMLElement => html('p', {}, text);

export const actions = (...buttons: Child[]): HTMLElement => html('div', { class: 'actions' }, ...buttons);

export const primary = (label: string, run: () => void): HTMLElement =>
  button(label, run, { style: 'primary' });

export const calendarButton = ({ say }: Words, contest: Contest): HTMLElement =>
  button(say('button.calendar'), () => contest.browse(), { part: 'calendar', icon: ICONS.calendar });

/** The site's own way to log in. */
export const loginSlot = (): HTMLElement => html('slot', { name: 'login' });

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
