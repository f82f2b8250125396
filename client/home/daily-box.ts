import type { CastellanClient, Daily, Leaderboard, LeaderboardEntry } from '../sdk/index.js';
import { html } from '../common/dom.js';
import { formatDuration, messageOf, plural } from '../common/format.js';
import { byId } from './page.js';
import type { Route } from './route.js';

const PAGE_SIZE = 10;
const DAY_MS = 86_400_000;

const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

function row(
  { rank, displayName, rankedMoves, seconds, assisted }: LeaderboardEntry,
  isMine: boolean,
): HTMLElement {
  const notes = [isMine && 'you', assisted && 'with hints'].filter(Boolean).join(', ');
  return html(
    'tr',
    { class: isMine && 'mine' },
    html('td', {}, String(rank)),
    // Isolated, so that a right-to-left name cannot reorder what is beside it.
    html('td', {}, html('bdi', {}, displayName), notes && html('small', {}, notes)),
    html('td', {}, String(rankedMoves)),
    html('td', {}, formatDuration(seconds)),
  );
}

function countdown(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  if (minutes <= 0) return 'A new board is out: reload to play it.';
  return `Next board in ${minutes < 60 ? plural(minutes, 'minute') : plural(Math.round(minutes / 60), 'hour')}.`;
}

/** The leaderboard, and the way into the archive. */
export class DailyBox {
  private readonly date = byId<HTMLInputElement>('daily-date');
  private readonly earlier = byId<HTMLButtonElement>('daily-earlier');
  private readonly later = byId<HTMLButtonElement>('daily-later');
  private loading = new AbortController();
  private shown: { daily: Daily; client: CastellanClient; board: Leaderboard } | null = null;

  constructor(private readonly go: (route: Route) => void) {
    this.earlier.addEventListener('click', () => this.visit(addDays(this.date.value, -1)));
    this.later.addEventListener('click', () => this.visit(addDays(this.date.value, 1)));
    this.date.addEventListener('change', () => {
      if (this.date.validity.valid) this.visit(this.date.value);
    });
    byId('leaders-more').addEventListener('click', () => void this.showMore());
    setInterval(() => this.drawCountdown(), 30_000);
  }

  async show({ variant, daily: date }: Route, client: CastellanClient): Promise<void> {
    byId('daily').hidden = date === undefined;
    await this.load(async (signal) => {
      this.shown = null;
      if (date === undefined) return;
      const daily = await client.getDaily(variant, { date: date || undefined }, { signal });
      const board = await client.getLeaderboard(variant, { date: daily.date, limit: PAGE_SIZE }, { signal });
      this.shown = { daily, client, board };
    });
  }

  private async showMore(): Promise<void> {
    const { shown } = this;
    const cursor = shown?.board.nextCursor;
    if (!cursor) return;
    await this.load(async (signal) => {
      const { variant, date } = shown.daily;
      const next = await shown.client.getLeaderboard(
        variant,
        { date, cursor, limit: 5 * PAGE_SIZE },
        { signal },
      );
      shown.board = { ...next, items: [...shown.board.items, ...next.items] };
    });
  }

  private async load(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.loading.abort();
    const { signal } = (this.loading = new AbortController());
    try {
      await work(signal);
      this.draw();
    } catch (error) {
      if (signal.aborted) return;
      this.draw();
      byId('leaders-note').textContent = messageOf(error);
    }
  }

  private visit(date: string): void {
    const daily = this.shown?.daily;
    if (daily) this.go({ variant: daily.variant, daily: date === daily.today ? '' : date });
  }

  private draw(): void {
    const { daily, board } = this.shown ?? {};
    byId('leaderboard').hidden = !board?.items.length;
    byId('leaders-more').hidden = !board?.nextCursor;
    this.earlier.disabled = !daily || daily.date <= daily.firstDate;
    this.later.disabled = !daily || daily.date >= daily.today;
    this.drawCountdown();
    if (!daily || !board) return;

    // Setting an equal value would interrupt a player who is typing a date.
    if (this.date.value !== daily.date) this.date.value = daily.date;
    this.date.min = daily.firstDate;
    this.date.max = daily.today;
    const { items, me } = board;
    const rows = me && me.rank > items.length ? [...items, me] : items;
    byId('leaders').replaceChildren(...rows.map((each) => row(each, each.rank === me?.rank)));
    const nobody =
      daily.date === daily.today
        ? 'Nobody has won this board yet. Be the first.'
        : 'Nobody won this board on its day.';
    byId('leaders-note').textContent = items.length > 0 ? '' : nobody;
  }

  private drawCountdown(): void {
    const { daily, client } = this.shown ?? {};
    const isToday = daily && client && daily.date === daily.today;
    byId('daily-next').textContent = isToday ? countdown(Date.parse(daily.nextAt) - client.serverNow()) : '';
  }
}
