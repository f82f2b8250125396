import type { Daily, DailyResults } from '../../sdk/index.js';
import { html, setChildren, setText } from '../../common/dom.js';
import { addDays, addMonths, daysSinceMonday, monthOf } from '../../common/dates.js';
import { formatDate } from '../../common/format.js';
import type { Words } from '../../common/language.js';
import { button, setEnabled } from '../view/button.js';

/** Enough for any month, and always drawn, so that the buttons stay under the finger from month to month. */
const WEEKS = 6;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

const STEPS: Readonly<Record<string, (date: string) => string>> = {
  ArrowLeft: (date) => addDays(date, -1),
  ArrowRight: (date) => addDays(date, 1),
  ArrowUp: (date) => addDays(date, -7),
  ArrowDown: (date) => addDays(date, 7),
  Home: (date) => addDays(date, -daysSinceMonday(date)),
  End: (date) => addDays(date, 6 - daysSinceMonday(date)),
  PageUp: (date) => addMonths(date, -1),
  PageDown: (date) => addMonths(date, 1),
};

type Day = DailyResults['days'][number];

/** `date` is that of the board on the table. */
export interface Archive extends Pick<Daily, 'date' | 'today' | 'firstDate'> {
  resultsOf(month: string, signal: AbortSignal): Promise<Day[]>;
  choose(date: string): void;
}

const markOf = ({ won, ranked }: Day): 'ranked' | 'won' | 'begun' =>
  ranked ? 'ranked' : won ? 'won' : 'begun';

/** A month of daily boards, with those that the player has won or begun. Its grid is one tab stop. */
export class Calendar {
  readonly element: HTMLElement;
  private readonly heading = html('h3', { id: 'month', 'aria-live': 'polite' });
  private readonly weeks = html('tbody');
  private readonly status = html('p', { class: 'aside', role: 'status' });
  private readonly earlier: HTMLElement;
  private readonly later: HTMLElement;
  private days = new Map<string, HTMLElement>();
  /** The day that has the keyboard, and whose month is shown. */
  private cursor = '';
  private reading = new AbortController();

  constructor(
    private readonly words: Words,
    private readonly archive: Archive,
  ) {
    const turn = (key: 'calendar.earlier' | 'calendar.later', months: number, icon: string): HTMLElement =>
      button(words.say(key), () => this.moveTo(addMonths(this.cursor, months)), { icon, style: 'icon-only' });
    this.earlier = turn('calendar.earlier', -1, 'M15 5l-7 7l7 7');
    this.later = turn('calendar.later', 1, 'M9 5l7 7l-7 7');
    const monday = addDays(archive.today, -daysSinceMonday(archive.today));
    const weekdays = WEEK.map((index) => {
      const named = (weekday: 'short' | 'long'): string => this.format(addDays(monday, index), { weekday });
      return html('th', { scope: 'col', abbr: named('long') }, named('short'));
    });
    const head = html('thead', {}, html('tr', {}, ...weekdays));
    const marks = (['ranked', 'won', 'begun'] as const).map((mark) =>
      html('span', { 'data-mark': mark }, words.say(`calendar.${mark}`)),
    );
    this.element = html(
      'div',
      { class: 'month' },
      html('div', { class: 'turner' }, this.earlier, this.heading, this.later),
      html('table', { role: 'grid', 'aria-labelledby': 'month' }, head, this.weeks),
      // Each day's name says as much to a screen reader.
      html('p', { class: 'aside legend', 'aria-hidden': 'true' }, ...marks),
      this.status,
    );
    this.weeks.addEventListener('keydown', (event) => this.step(event));
    this.moveTo(archive.date);
  }

  private step(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    this.moveTo(step(this.cursor));
    this.days.get(this.cursor)?.focus();
  }

  private moveTo(date: string): void {
    const { firstDate, today } = this.archive;
    const before = this.cursor;
    this.cursor = date < firstDate ? firstDate : date > today ? today : date;
    if (monthOf(this.cursor) !== monthOf(before)) this.drawMonth(monthOf(this.cursor));
    for (const [each, day] of this.days) day.tabIndex = each === this.cursor ? 0 : -1;
  }

  private drawMonth(month: string): void {
    const first = `${month}-01`;
    const cell = (index: number): HTMLElement => {
      const date = addDays(first, index - daysSinceMonday(first));
      const isShown = monthOf(date) === month;
      return html(
        'td',
        { 'aria-selected': isShown && date === this.archive.date && 'true' },
        isShown && this.day(date),
      );
    };
    this.days = new Map();
    const rows = Array.from({ length: WEEKS }, (_, week) =>
      html('tr', {}, ...WEEK.map((day) => cell(7 * week + day))),
    );
    setChildren(this.weeks, ...rows);
    setText(this.heading, this.format(first, { month: 'long', year: 'numeric' }));
    setEnabled(this.earlier, month > monthOf(this.archive.firstDate));
    setEnabled(this.later, month < monthOf(this.archive.today));
    void this.markResults(month);
  }

  /** A button, or a bare number for a date that has no board. */
  private day(date: string): HTMLElement | string {
    const { firstDate, today } = this.archive;
    const number = String(Number(date.slice(-2)));
    if (date < firstDate || date > today) return number;
    const attributes = {
      type: 'button',
      part: 'day',
      'aria-label': this.format(date, { dateStyle: 'full' }),
      'aria-current': date === today && 'date',
    };
    const day = html('button', attributes, number);
    day.addEventListener('click', () => this.archive.choose(date));
    day.addEventListener('focus', () => this.moveTo(date));
    this.days.set(date, day);
    return day;
  }

  private async markResults(month: string): Promise<void> {
    const { say } = this.words;
    this.reading.abort();
    const { signal } = (this.reading = new AbortController());
    setText(this.status, say('busy.loading'));
    const results = await this.archive.resultsOf(month, signal).catch(() => null);
    if (signal.aborted) return;
    const count = results?.filter(({ won }) => won).length;
    setText(this.status, say(results ? 'calendar.wins' : 'calendar.failed', { count }));
    for (const result of results ?? []) {
      const day = this.days.get(result.date);
      day?.setAttribute('data-mark', markOf(result));
      day?.setAttribute('aria-label', `${day.ariaLabel}, ${say(`calendar.${markOf(result)}`)}`);
    }
  }

  private format(date: string, style: Intl.DateTimeFormatOptions): string {
    return formatDate(date, this.words.language, style);
  }
}
