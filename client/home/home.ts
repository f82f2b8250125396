import type { Game, Variant } from '../sdk/index.js';
import { html, setAttribute, setText } from '../common/dom.js';
import { keepTrying } from '../common/keep-trying.js';
import type { CastellanGame } from '../widget/index.js';
import { closeAccountDialogs, setUpLogin, setUpProfile } from './account-dialogs.js';
import { Account } from './account.js';
import { LeadersBox } from './leaders-box.js';
import { anonymous, byId } from './page.js';
import { showRecord } from './record-box.js';
import { attributesFor, currentRoute, linkTo, modeOf, startRouter } from './route.js';
import { drawShareLink, drawSnippet, setUpSharing } from './sharing.js';
import { drawVariants, hasPuzzles, setUpVariantList } from './variant-list.js';
import { say, setUpLanguage } from './words.js';

const ACCOUNT_CHECK_MS = 60_000;
/** What the Puzzle link opens. The variant is for a player whose own has no puzzles. */
const FIRST_PUZZLE = { variant: 'freecell', puzzle: '8' };

const router = startRouter(show);
const account = new Account(showAccount);
const leaders = new LeadersBox(showResults);
const openLogin = setUpLogin(account);
const openProfile = setUpProfile(account);
const accountButton = byId('account-button');
const loginPrompt = html('div', { slot: 'login', class: 'row prompt' });
// The page is a host like any other: it knows the widget only by its attributes and events.
const widget = document.createElement('castellan-game') as CastellanGame;
let variants: readonly Variant[] = [];
let registration = false;
/** The game on the table, once the widget has opened the one that the address asks for. */
let game: Game | null = null;

/** A challenge's round, or a deal that is named by its id, may not be of the address's variant. */
const currentVariant = (): string => game?.variant ?? currentRoute().variant;

function drawChrome(): void {
  const route = { ...currentRoute(), variant: currentVariant() };
  const mode = modeOf(route);
  const modes = {
    play: {},
    daily: { daily: '' },
    puzzle: hasPuzzles(variants, route.variant) ? { puzzle: FIRST_PUZZLE.puzzle } : FIRST_PUZZLE,
  };
  for (const [name, target] of Object.entries(modes)) {
    setAttribute(byId(`${name}-link`), 'href', linkTo({ variant: route.variant, ...target }));
    setAttribute(byId(`${name}-link`), 'aria-current', mode === name && 'page');
  }
  accountButton.hidden = !registration && !account.member;
  loginPrompt.hidden = !registration;
  setText(accountButton, account.member?.displayName ?? say('login'));
  setText(byId('account-news'), account.news ? say(account.news) : '');
  drawVariants(variants, route);
  drawSnippet(route);
  // A daily and a challenge have addresses of their own, and their deals are not to be passed on.
  drawShareLink(mode === 'play' || mode === 'puzzle' ? game : null);

  const name = variants.find(({ id }) => id === route.variant)?.name;
  setText(byId('variant-button'), name ?? say('variants'));
  setText(byId('record-variant'), name ?? '');
  const variant = name ?? say('solitaire');
  document.title = `${mode === 'daily' || mode === 'puzzle' ? say(`title.${mode}`, { variant }) : variant} · Castellan`;
}

function showResults(): void {
  leaders.refresh();
  void showRecord(account, currentVariant());
}

function show(): void {
  const wanted: Record<string, string | undefined> = {
    ...attributesFor(currentRoute()),
    token: account.memberToken,
  };
  const names = ['variant', 'deal', 'daily', 'puzzle', 'challenge', 'winnable', 'share-url', 'token'];
  const changed = names.filter((name) => (widget.getAttribute(name) ?? undefined) !== wanted[name]);
  const followsGame = (name: string): boolean =>
    name === 'deal' || (name === 'variant' && wanted.variant === game?.variant);
  if (!changed.every(followsGame)) game = null;
  for (const name of changed) setAttribute(widget, name, wanted[name]);
  drawChrome();
  leaders.show(account.memberToken);
  void showRecord(account, currentVariant());
}

function showAccount(): void {
  const isSameSession = (widget.getAttribute('token') ?? undefined) === account.memberToken;
  if (isSameSession) leaders.refresh();
  else closeAccountDialogs();
  show();
}

/** The address follows the table, so that Back and a reload return to the game being played. */
function followGame(started: Game): void {
  game = started;
  const { variant, deal, daily, challenge } = currentRoute();
  const isNamed =
    deal === started.dealId ||
    (variant === started.variant && (!deal || Number(deal) === started.dealNumber));
  if (!isNamed && daily === undefined && !challenge) {
    return router.replace({
      variant: started.variant,
      deal: deal && String(started.dealNumber ?? started.dealId),
    });
  }
  drawChrome();
  void showRecord(account, started.variant);
}

async function describeSite(): Promise<void> {
  const note = (text: string): void => setText(byId('variants-note'), text);
  const read = () => Promise.all([anonymous.getSite(), anonymous.listVariants()]);
  try {
    const [site, page] = await keepTrying(read, { onOutage: () => note(say('outage')) });
    [registration, variants] = [site.registration, page.items];
    note('');
    drawChrome();
  } catch {
    note(say('failed'));
  }
}

function checkAccount(): void {
  if (!document.hidden) void account.refresh();
}

for (const form of ['login', 'register'] as const) {
  const button = html('button', { type: 'button', class: form === 'login' && 'primary' }, say(form));
  button.addEventListener('click', () => openLogin(form));
  loginPrompt.append(button);
}
accountButton.addEventListener('click', () => (account.member ? openProfile() : openLogin('login')));
widget.addEventListener('castellan-start', ({ detail }) => followGame(detail.game));
widget.addEventListener('castellan-daily', ({ detail: { variant, daily } }) => {
  router.go({ variant, daily: daily === true ? '' : daily });
});
widget.addEventListener('castellan-move', ({ detail }) => {
  // A game counts as played from its first move.
  if (detail.game.moveCount === 1) void showRecord(account, detail.game.variant);
});
widget.addEventListener('castellan-win', ({ detail }) => void showRecord(account, detail.game.variant));
widget.addEventListener('castellan-error', ({ detail }) => {
  if (detail.code === 'UNAUTHENTICATED') void account.refresh();
});
document.addEventListener('visibilitychange', checkAccount);
addEventListener('focus', checkAccount);
setInterval(checkAccount, ACCOUNT_CHECK_MS);

setUpLanguage(byId('language'));
setUpSharing();
setUpVariantList();
show();
widget.append(loginPrompt);
byId('stage').append(widget);
void describeSite();
checkAccount();
