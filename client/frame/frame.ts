// The script of /embed. Its address and its messages are described in docs/embedding.md.
import { setAttribute } from '../common/dom.js';
import { LEADERBOARD_ATTRIBUTES } from '../leaderboard/config.js';
import type { CastellanGame } from '../widget/index.js';
import { GAME_ATTRIBUTES, GAME_EVENTS } from '../widget/state/config.js';
import { shareUrlOfFramer } from './framer.js';

/** An address that could name another server could have the token sent there. */
const NOT_FROM_ADDRESS = ['token', 'server'];
/** A guess at how much of the screen's height the browser's own bars take. */
const BROWSER_BARS_PX = 110;
/** A page may begin to listen late, so it is greeted until it answers, or seems to have no token to give. */
const GREETING = { everyMs: 1000, times: 30 };

const query = new URLSearchParams(location.search);
const isLeaderboard = query.has('leaderboard');
const element = document.createElement(isLeaderboard ? 'castellan-leaderboard' : 'castellan-game');

/** Any origin will do as the target: the page's policy has already refused a parent that the site does not list. */
function tell(type: string, facts: object): void {
  if (parent !== window) parent.postMessage({ type: `castellan-${type}`, ...facts }, '*');
}

function hear({ source, data }: MessageEvent<{ type?: unknown; token?: unknown } | null>): void {
  if (source !== parent || data?.type !== 'castellan-token') return;
  setAttribute(element, 'token', typeof data.token === 'string' && data.token);
  clearInterval(greeting);
  if (element.isConnected) tellHeight();
  else document.body.append(element);
}

/** Any page at all may frame the keyless site, whose guest is also the home page's, so only a key's guest is told. */
function guestOfKey(): string | null {
  return (element.getAttribute('api-key')?.trim() && (element as Partial<CastellanGame>).guestToken) || null;
}

function tellHeight(): void {
  if (element.isConnected)
    tell('height', { height: Math.ceil(document.body.getBoundingClientRect().height) });
}

/** A frame that follows its content has no height of its own for the cards to fit, so they fit the screen. */
function fitScreen(): void {
  element.style.setProperty('--castellan-viewport-height', `${screen.availHeight - BROWSER_BARS_PX}px`);
}

for (const name of isLeaderboard ? LEADERBOARD_ATTRIBUTES : GAME_ATTRIBUTES) {
  if (!NOT_FROM_ADDRESS.includes(name)) setAttribute(element, name, query.get(name) ?? undefined);
}
if (parent === window) element.removeAttribute('messages');
if (!isLeaderboard) setAttribute(element, 'share-url', shareUrlOfFramer(query.get('share-url')));
document.documentElement.lang = query.get('lang') || 'en';

for (const name of GAME_EVENTS) {
  element.addEventListener(`castellan-${name}`, (event) =>
    tell(name, {
      detail: (event as CustomEvent).detail,
      ...(name === 'win' && { guestToken: guestOfKey() }),
    }),
  );
}
addEventListener('message', hear);
new ResizeObserver(tellHeight).observe(document.body);
if (query.get('fit') !== 'frame') {
  fitScreen();
  addEventListener('resize', fitScreen);
}

if (!query.has('wait-for-token')) document.body.append(element);
const guestToken = guestOfKey();
let greetings = 0;
const greet = (): void => {
  tell('ready', { guestToken });
  if (greetings > 0) tellHeight();
  if (++greetings >= GREETING.times && element.isConnected) clearInterval(greeting);
};
const greeting = setInterval(greet, GREETING.everyMs);
greet();
