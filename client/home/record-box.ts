import { isCastellanError, type VariantId, type VariantStats } from '../sdk/index.js';
import { html, setText } from '../common/dom.js';
import { formatDuration } from '../common/format.js';
import { keepTrying } from '../common/keep-trying.js';
import type { Account } from './account.js';
import { byId } from './page.js';
import { type HomeKey, language, say } from './words.js';

const NONE = '–';

let loading = new AbortController();
let shownFor = '';

/** With `null`, the figures are not known. */
function draw(stats: Partial<VariantStats> | null, isMember: boolean): void {
  const { played = 0, won = 0, bestMoves, bestSeconds, dailyStreak = 0, bestDailyStreak = 0 } = stats ?? {};
  const figures: [HomeKey, string][] = [
    ['record.played', played.toLocaleString(language)],
    ['record.won', won.toLocaleString(language)],
    ['record.moves', String(bestMoves ?? NONE)],
    ['record.time', bestSeconds == null ? NONE : formatDuration(bestSeconds, language)],
  ];
  if (isMember) {
    figures.push(
      ['record.streak', say('record.days', { count: dailyStreak })],
      ['record.bestStreak', say('record.days', { count: bestDailyStreak })],
    );
  }
  const tile = ([key, value]: [HomeKey, string]): HTMLElement =>
    html('div', {}, html('dt', {}, say(key)), html('dd', {}, stats ? value : NONE));
  byId('record').replaceChildren(...figures.map(tile));
}

/** The player's figures for one variant. */
export async function showRecord(account: Account, variant: VariantId): Promise<void> {
  loading.abort();
  const { signal } = (loading = new AbortController());
  const { member } = account;
  const note = (key: HomeKey | null): void => setText(byId('record-note'), key ? say(key) : '');
  if (shownFor !== `${member?.id} ${variant}`) draw(null, Boolean(member));
  shownFor = `${member?.id} ${variant}`;

  const read = async (): Promise<VariantStats[]> =>
    (await account.client?.getStats('me', { signal }))?.items ?? [];
  try {
    const items = await keepTrying(read, { signal, onOutage: () => note('outage') });
    draw(items.find((each) => each.variant === variant) ?? {}, Boolean(member));
    note(member ? null : 'record.guest');
  } catch (error) {
    // An ended token is about to be replaced, and this is then called again.
    if (!signal.aborted && !isCastellanError(error, 'UNAUTHENTICATED')) note('failed');
  }
}
