import type { VariantStats, VariantId } from '../sdk/index.js';
import { html } from '../common/dom.js';
import { formatDuration, plural } from '../common/format.js';
import type { Account } from './account.js';
import { byId } from './page.js';

let loading = new AbortController();

function drawTiles(id: string, figures: Record<string, string>): void {
  const tile = ([name, value]: [string, string]): HTMLElement =>
    html('div', {}, html('dt', {}, name), html('dd', {}, value));
  byId(id).replaceChildren(...Object.entries(figures).map(tile));
}

function draw(stats: VariantStats | undefined): void {
  const { played = 0, won = 0, bestMoves, bestSeconds, dailyStreak = 0, bestDailyStreak = 0 } = stats ?? {};
  drawTiles('streak', {
    'Your streak': plural(dailyStreak, 'day'),
    'Best streak': plural(bestDailyStreak, 'day'),
  });
  drawTiles('record', {
    Played: String(played),
    Won: String(won),
    'Fewest moves': String(bestMoves ?? '–'),
    'Best time': bestSeconds == null ? '–' : formatDuration(bestSeconds),
  });
}

/** The player's figures for one variant. */
export async function showRecord(account: Account, variant: VariantId): Promise<void> {
  loading.abort();
  const { signal } = (loading = new AbortController());
  let stats: VariantStats | undefined;
  let note = account.member ? '' : 'You are playing as a guest. Log in to keep your record on every device.';
  try {
    stats = (await account.client?.getStats('me', { signal }))?.items.find(
      (each) => each.variant === variant,
    );
  } catch {
    note = 'Your record could not be loaded.';
  }
  if (signal.aborted) return;
  draw(stats);
  byId('streak').hidden = !account.member;
  byId('record-note').textContent = note;
}
