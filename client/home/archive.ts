import type { Daily } from '../sdk/index.js';
import { formatDate } from '../common/format.js';
import { byId } from './page.js';
import { currentRoute, type Router } from './route.js';
import { language, say } from './words.js';

const DAY_MS = 86_400_000;

const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** The date of the daily board, and the ways to change it. The date itself is in the address. */
export class Archive {
  private readonly field = byId<HTMLInputElement>('daily-date');
  private readonly earlier = byId<HTMLButtonElement>('daily-earlier');
  private readonly later = byId<HTMLButtonElement>('daily-later');
  private readonly open = byId('daily-open');
  private range: Pick<Daily, 'firstDate' | 'today'> | null = null;
  /** A date that is being typed passes through other dates, so it waits for Enter or the button. */
  private isTyping = false;
  private drawnDate = '';

  constructor(private readonly router: Router) {
    this.earlier.addEventListener('click', () => this.visit(addDays(this.date, -1)));
    this.later.addEventListener('click', () => this.visit(addDays(this.date, 1)));
    this.field.addEventListener('keydown', () => (this.isTyping = true));
    this.field.addEventListener('pointerdown', () => (this.isTyping = false));
    this.field.addEventListener('change', () => {
      if (this.isTyping) this.open.hidden = this.field.value === this.date;
      else this.visit(this.field.value);
    });
    byId('daily-form').addEventListener('submit', (event) => {
      event.preventDefault();
      this.visit(this.field.value);
    });
  }

  private get date(): string {
    return currentRoute().daily || (this.range?.today ?? '');
  }

  show(range: Archive['range']): void {
    this.range = range;
    const { date } = this;
    const isDate = !Number.isNaN(Date.parse(date));
    this.earlier.disabled = !range || !isDate || date <= range.firstDate;
    this.later.disabled = !range || !isDate || date >= range.today;
    // Writing to the field interrupts a player who is typing, even with the value that it has.
    if (range && this.field.max !== range.today)
      [this.field.min, this.field.max] = [range.firstDate, range.today];
    if (date === this.drawnDate) return;
    this.field.value = this.drawnDate = date;
    this.clear();
  }

  private visit(date: string): void {
    if (!this.range) return;
    const { firstDate, today } = this.range;
    if (date.length !== today.length || date < firstDate || date > today) {
      const [first, last] = [firstDate, today].map((each) => formatDate(each, language));
      byId('daily-error').textContent = say('date.range', { first, last });
      return;
    }
    this.clear();
    this.router.go({ variant: currentRoute().variant, daily: date === today ? '' : date });
  }

  private clear(): void {
    this.open.hidden = true;
    byId('daily-error').textContent = '';
  }
}
