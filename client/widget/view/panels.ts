import { isRed } from '../../../src/art/index.js';
import type { GameSettings } from '../../sdk/index.js';
import { type Child, html } from '../../common/dom.js';
import { formatDuration } from '../../common/format.js';
import type { Session } from '../state/session.js';
import type { Panel, State } from '../state/state.js';
import { secondsPlayed } from '../state/words.js';
import { button } from './button.js';
import { KEYS } from './keyboard.js';
import { cardFace } from './pictures.js';

export interface PanelContent {
  title: string;
  picture?: HTMLElement;
  body: Child[];
  /** There is no game behind it to go back to. */
  fixed?: boolean;
}

const paragraph = (text: string): HTMLElement => html('p', {}, text);
const actions = (...buttons: Child[]): HTMLElement => html('div', { class: 'actions' }, ...buttons);
const primary = (label: string, run: () => unknown): HTMLElement => button(label, run, { style: 'primary' });

function fan(...cards: string[]): HTMLElement {
  const faces = cards.map((card) =>
    html('span', { class: isRed(card) ? 'card red' : 'card' }, cardFace(card)),
  );
  return html('div', { class: 'fan' }, ...faces);
}

function pairs(className: string, rows: readonly (readonly [string, string])[]): HTMLElement {
  const items = rows.map(([term, value]) => html('div', {}, html('dt', {}, term), html('dd', {}, value)));
  return html('dl', { class: className }, ...items);
}

function settings(_: State, session: Session): PanelContent {
  const toggle = (name: keyof GameSettings, label: string, meaning: string): HTMLElement => {
    const input = html('input', { type: 'checkbox', name });
    input.addEventListener('change', () =>
      session.act({ type: 'settings', settings: { [name]: input.checked } }),
    );
    return html('label', { class: 'setting' }, input, html('strong', {}, label), html('span', {}, meaning));
  };
  return {
    title: 'Settings',
    body: [
      toggle(
        'autoplay',
        'Autoplay',
        'A click plays a card. When off, a click picks it up and you choose where it goes.',
      ),
      toggle(
        'autoComplete',
        'Auto complete',
        'Once nothing is in the way, the remaining cards go home by themselves.',
      ),
    ],
  };
}

function help({ variant }: State): PanelContent {
  return {
    title: `How to play ${variant?.name ?? ''}`,
    body: [
      paragraph(variant?.howToPlay ?? ''),
      paragraph('Click or tap a card to play it, or drag it to the pile that you choose.'),
      html('h3', {}, 'Strategy'),
      html('ul', {}, ...(variant?.tips ?? []).map((tip) => html('li', {}, tip))),
      html('h3', {}, 'Keyboard'),
      pairs('keys', KEYS),
    ],
  };
}

function won({ game }: State, session: Session): PanelContent {
  const daily = game?.daily;
  const standing = daily?.assisted
    ? 'Your result is on the leaderboard, marked as assisted.'
    : 'Your result is on the leaderboard.';
  return {
    title: 'You won!',
    picture: fan('KC', 'KD', 'KS', 'KH'),
    body: [
      game &&
        pairs('result', [
          ['Moves', String(game.moveCount)],
          ['Time', formatDuration(secondsPlayed(game, session.now()))],
          ['Hints', String(game.hintCount)],
        ]),
      daily
        ? paragraph(daily.ranked ? standing : 'Only a board won on its own day is ranked.')
        : actions(primary('New deal', () => session.newDeal())),
    ],
  };
}

function stuck({ game }: State, session: Session): PanelContent {
  const newDeal = !game?.daily && button('New deal', () => void session.newDeal());
  if (!game?.canUndo)
    return { title: 'No moves left', body: [paragraph('No card can move.'), actions(newDeal)] };
  return {
    title: 'No moves left',
    body: [
      paragraph('No card can move, but you can go back and try another way.'),
      actions(primary('Find where it went wrong', () => session.hint())),
      actions(
        button('Undo', () => session.act({ type: 'undo' })),
        button('Restart', () => session.act({ type: 'restart' })),
        newDeal,
      ),
    ],
  };
}

function login(): PanelContent {
  return {
    title: 'The daily board',
    picture: fan('AC', 'AD', 'AS', 'AH'),
    body: [
      paragraph(
        'One winnable deal a day, the same for everyone. Log in to play it and join the leaderboard.',
      ),
      html('slot', { name: 'login' }),
    ],
    fixed: true,
  };
}

function start({ forRank }: State, session: Session): PanelContent {
  const text = forRank
    ? 'Win today with the fewest moves and no hints to top the leaderboard. The clock runs from when you start.'
    : 'This board is from the archive. Play it for its own sake: it is not ranked.';
  return {
    title: 'The daily board',
    picture: fan('AC', 'AD', 'AS', 'AH'),
    body: [paragraph(text), actions(primary('Start', () => session.startDaily()))],
    fixed: true,
  };
}

function error({ failure }: State, session: Session): PanelContent {
  return {
    title: 'The game could not start',
    body: [paragraph(failure ?? ''), actions(primary('Try again', () => session.open()))],
    fixed: true,
  };
}

export const PANELS: Readonly<Record<Panel, (state: State, session: Session) => PanelContent>> = {
  settings,
  help,
  won,
  stuck,
  login,
  start,
  error,
};
