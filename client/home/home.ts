import type { Variant } from '../sdk/index.js';
import { html, setAttribute } from '../common/dom.js';
import type { EventDetails } from '../widget/state/state.js';
import { setUpLogin, setUpProfile } from './account-dialogs.js';
import { Account } from './account.js';
import { DailyBox } from './daily-box.js';
import { anonymous, byId } from './page.js';
import { showRecord } from './record-box.js';
import { attributesFor, currentRoute, linkTo, startRouter } from './route.js';
import { drawShareLink, drawSnippet, setUpSharing } from './sharing.js';
import { drawVariants } from './variant-list.js';

const account = new Account(show);
const dailyBox = new DailyBox(startRouter(show));
const openLogin = setUpLogin(account);
const openProfile = setUpProfile(account);
const accountButton = byId('account-button');
const loginPrompt = html('div', { slot: 'login', class: 'row prompt' });
// The page is a host like any other: it knows the widget only by its attributes and events.
const widget = document.createElement('castellan-game');
let variants: readonly Variant[] = [];
let registration = false;

function onWidget<Name extends keyof EventDetails>(
  name: Name,
  listener: (detail: EventDetails[Name]) => void,
): void {
  widget.addEventListener(`castellan-${name}`, (event) =>
    listener((event as CustomEvent<EventDetails[Name]>).detail),
  );
}

function drawChrome(): void {
  const route = currentRoute();
  const isDaily = route.daily !== undefined;
  for (const [id, daily] of [
    ['play-link', undefined],
    ['daily-link', ''],
  ] as const) {
    setAttribute(byId(id), 'href', linkTo({ variant: route.variant, daily }));
    setAttribute(byId(id), 'aria-current', isDaily === (daily !== undefined) && 'page');
  }
  accountButton.hidden = !registration && !account.member;
  loginPrompt.hidden = !registration;
  accountButton.textContent = account.member?.displayName ?? 'Log in';
  drawVariants(variants, route);
  drawSnippet(route);
  const name = variants.find(({ id }) => id === route.variant)?.name ?? 'Solitaire';
  byId('record-variant').textContent = `in ${name}`;
  document.title = `${isDaily ? 'Daily ' : ''}${name} · Castellan`;
}

function showResults(): void {
  const route = currentRoute();
  void dailyBox.show(route, account.member ? (account.client ?? anonymous) : anonymous);
  void showRecord(account, route.variant);
}

function show(): void {
  const wanted: Record<string, string | undefined> = {
    ...attributesFor(currentRoute()),
    token: account.memberToken,
  };
  const names = ['variant', 'deal', 'daily', 'winnable', 'token'];
  if (names.some((name) => (widget.getAttribute(name) ?? undefined) !== wanted[name])) drawShareLink(null);
  for (const name of names) setAttribute(widget, name, wanted[name]);
  drawChrome();
  showResults();
}

async function describeSite(): Promise<void> {
  const [site, page] = await Promise.all([anonymous.getSite(), anonymous.listVariants()]);
  registration = site.registration;
  variants = page.items;
  drawChrome();
}

for (const [form, label] of [
  ['login', 'Log in'],
  ['register', 'Register'],
] as const) {
  const button = html('button', { type: 'button', class: form === 'login' && 'primary' }, label);
  button.addEventListener('click', () => openLogin(form));
  loginPrompt.append(button);
}
accountButton.addEventListener('click', () => (account.member ? openProfile() : openLogin('login')));
onWidget('start', ({ game }) => {
  drawShareLink(game);
  void showRecord(account, game.variant);
});
onWidget('win', showResults);
onWidget('error', ({ code }) => {
  if (code === 'UNAUTHENTICATED') account.forget();
});

setUpSharing();
show();
widget.append(loginPrompt);
byId('stage').append(widget);
// The widget meets the same failure, and is where the player is told of it.
describeSite().catch(() => undefined);
