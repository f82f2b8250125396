import type { Daily, VariantId } from '../sdk/index.js';
import { html, setAttribute, setText } from '../common/dom.js';
import { keepTrying } from '../common/keep-trying.js';
import type { Period } from '../leaderboard/config.js';
import type { CastellanLeaderboard } from '../leaderboard/element.js';
import { anonymous, byId } from './page.js';
import { currentRoute } from './route.js';
import { language, say } from './words.js';

const PERIODS: readonly Period[] = ['day', 'week', 'month', 'all'];
const TICK_MS = 3000;

function countdown(ms: number): string {
  const minutes = Math.max(1, Math.ceil(ms / 60_000));
  const words = new Intl.RelativeTimeFormat(language);
  const when =
    minutes < 60 ? words.format(minutes, 'minute') : words.format(Math.round(minutes / 60), 'hour');
  return say('next', { when });
}

/** The leaderboard of the daily or of a challenge, with the daily's standings. */
export class LeadersBox {
  private readonly board = document.createElement('castellan-leaderboard') as CastellanLeaderboard;
  private period: Period = 'day';
  /** Today's board of any variant, which says when the day turns. */
  private calendar: Daily | null = null;
  private isReadingCalendar = false;
  private unknownVariant: VariantId | undefined;

  constructor(private readonly newDay: () => void) {
    for (const period of PERIODS) {
      const button = html('button', { type: 'button', value: period }, say(`period.${period}`));
      button.addEventListener('click', () => {
        this.period = period;
        this.draw();
      });
      byId('periods').append(button);
    }
    setInterval(() => this.tick(), TICK_MS);
  }

  show(memberToken: string | undefined): void {
    setAttribute(this.board, 'token', memberToken);
    this.draw();
    this.tick();
  }

  /** For when a row may have changed, as with a new name. */
  refresh(): void {
    if (this.board.isConnected) this.board.refresh();
  }

  private tick(): void {
    const { variant, daily } = currentRoute();
    const msLeft = this.calendar ? Date.parse(this.calendar.nextAt) - anonymous.serverNow() : 0;
    setText(byId('daily-next'), daily === '' && msLeft > 0 ? countdown(msLeft) : '');
    const canAsk = daily !== undefined && !this.isReadingCalendar && variant !== this.unknownVariant;
    if (canAsk && msLeft <= 0) void this.readCalendar(variant);
  }

  private async readCalendar(variant: VariantId): Promise<void> {
    this.isReadingCalendar = true;
    const before = this.calendar;
    try {
      // The widget and the leaderboard meet the same failures, and tell the player.
      this.calendar = await keepTrying(() => anonymous.getDaily(variant), {});
      if (before && before.today !== this.calendar.today) this.newDay();
    } catch {
      this.unknownVariant = variant;
    }
    this.isReadingCalendar = false;
  }

  private draw(): void {
    const { variant, daily, challenge } = currentRoute();
    const isHidden = daily === undefined && !challenge;
    const box = byId('leaders');
    box.hidden = isHidden;
    // Were the box to shrink while new rows load, the page would scroll and move the button that is being clicked.
    box.style.minHeight = `${box.offsetHeight}px`;
    if (isHidden) return this.board.remove();

    setText(byId('leaders-title'), say(challenge ? 'leaders.challenge' : 'leaders.daily'));
    byId('periods').hidden = Boolean(challenge);
    for (const button of byId('periods').querySelectorAll('button')) {
      button.setAttribute('aria-pressed', String(button.value === this.period));
    }
    const attributes = { variant, daily, challenge, period: this.period };
    for (const [name, value] of Object.entries(attributes)) setAttribute(this.board, name, value);
    if (!this.board.isConnected) byId('leaderboard').append(this.board);
  }
}
