import { CARD_NAMES } from '../../src/core/messages/cards/index.js';
import { LEADERBOARD_MESSAGES } from '../../src/core/messages/leaderboard/index.js';
import { translator } from '../../src/core/messages/translate.js';
import { isCastellanError } from '../sdk/index.js';
import { html, setChildren, setText } from '../common/dom.js';
import { formatDates } from '../common/format.js';
import { keepFresh } from '../common/keep-fresh.js';
import { keepTrying } from '../common/keep-trying.js';
import { languageOf } from '../common/language.js';
import { readAttribute } from '../common/properties.js';
import { type Config, readConfig } from '../widget/state/config.js';
import type { Period } from './config.js';
import css from './leaderboard.css';
import { type Dates, readDates, readRows, type Rows, type Source } from './source.js';
import { drawTable, type Say } from './table.js';

const DEFAULT_ROWS = 10;
const MOST_FIRST_ROWS = 100;
const MORE_ROWS = 50;

/** All of `<castellan-leaderboard>` but its attributes: it reads the rows, keeps them fresh and draws them. */
export class LeaderboardView {
  readonly #caption = html('p', { part: 'dates' });
  readonly #table = html('div', { class: 'rows' });
  readonly #status = html('p', { part: 'status', role: 'status' });
  readonly #more = html('button', { part: 'button', type: 'button', hidden: true });
  readonly #footnote = html('p', { part: 'footnote' });
  readonly #frame = html(
    'div',
    { part: 'frame' },
    this.#caption,
    this.#table,
    this.#more,
    this.#status,
    this.#footnote,
  );
  #connection: AbortController | undefined;
  #reading = new AbortController();
  /** What `#rows` are the rows of, as text to compare. */
  #shown = '';
  #count = DEFAULT_ROWS;
  #rows: Rows | null = null;
  #dates: Dates | null = null;
  #tellOthers: (() => void) | undefined;
  #trouble: Parameters<Say>[0] | null = null;

  constructor(
    private readonly element: HTMLElement,
    private readonly defaultServer = location.origin,
  ) {
    const styles = new CSSStyleSheet();
    styles.replaceSync(css);
    const root = element.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [styles];
    root.append(this.#frame);
    this.#more.addEventListener('click', () => {
      this.#count += MORE_ROWS;
      this.refresh();
    });
  }

  /** Follows the element: whether it is in a page, and its attributes. */
  update(): void {
    if (!this.element.isConnected) return this.#disconnect();
    this.#connection ??= this.#connect();
    const limit = Math.floor(Number(this.element.getAttribute('limit')));
    const firstRows = limit >= 1 ? Math.min(limit, MOST_FIRST_ROWS) : DEFAULT_ROWS;
    const wanted = JSON.stringify([this.#source(), firstRows]);
    if (wanted !== this.#shown) {
      [this.#shown, this.#count] = [wanted, firstRows];
      this.#rows = this.#dates = this.#trouble = null;
      this.refresh();
    }
    this.#draw();
  }

  refresh(): void {
    if (this.#connection) void this.#read();
  }

  #connect(): AbortController {
    const connection = new AbortController();
    const { signal } = connection;
    this.#tellOthers = keepFresh(() => this.refresh(), signal);
    // A game in a frame is of another origin, and so is heard only by what it tells the page.
    const hear = ({ data }: MessageEvent<{ type?: unknown } | null>): void => {
      if (data?.type === 'castellan-win') this.refresh();
    };
    addEventListener('message', hear, { signal });
    const pageLanguage = new MutationObserver(() => this.#draw());
    pageLanguage.observe(document.documentElement, { attributeFilter: ['lang'] });
    signal.addEventListener('abort', () => pageLanguage.disconnect());
    return connection;
  }

  #disconnect(): void {
    this.#connection?.abort();
    this.#reading.abort();
    this.#connection = undefined;
    this.#shown = '';
  }

  #config(): Config {
    return readConfig((name) => readAttribute(this.element, name), this.defaultServer);
  }

  #source(): Source {
    const { site, token, variant, daily, challenge } = this.#config();
    const period = (this.element.getAttribute('period')?.trim() || 'day') as Period;
    return { site, token, variant, daily, challenge, period };
  }

  async #read(): Promise<void> {
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    const onOutage = (): void => {
      this.#trouble = 'leaderboard.outage';
      this.#draw();
    };
    const source = this.#source();
    const read = () => Promise.all([readRows(source, this.#count, signal), readDates(source, signal)]);
    try {
      const ownRank = this.#rows?.me?.rank;
      [this.#rows, this.#dates] = await keepTrying(read, { signal, onOutage });
      this.#trouble = null;
      // A win panel beside this may be showing the old rank.
      if (this.#rows.me?.rank !== ownRank) this.#tellOthers?.();
    } catch (error) {
      if (signal.aborted) return;
      const isUnknown = isCastellanError(error, 'NOT_FOUND', 'INVALID_REQUEST');
      [this.#rows, this.#trouble] = [null, isUnknown ? 'leaderboard.unknown' : 'leaderboard.failed'];
      const { code, status } = isCastellanError(error) ? error : { code: 'INVALID_REQUEST', status: null };
      const detail = { code, status, message: (error as Error).message };
      this.element.dispatchEvent(
        new CustomEvent('castellan-error', { detail, bubbles: true, composed: true }),
      );
    }
    this.#draw();
  }

  #draw(): void {
    const language = languageOf(this.element);
    const say: Say = translator(CARD_NAMES[language], {
      ...LEADERBOARD_MESSAGES[language],
      ...this.#config().messages,
    });
    const rows = this.#rows?.items.length ? this.#rows : null;
    const status = this.#trouble ?? (rows ? null : this.#rows ? 'leaderboard.empty' : 'leaderboard.loading');
    this.#frame.lang = language;
    setText(this.#caption, this.#dates ? formatDates(...this.#dates, language) : '');
    setChildren(this.#table, rows && drawTable(rows, say, language));
    setText(this.#status, status ? say(status) : '');
    setText(this.#more, say('leaderboard.more'));
    setText(this.#footnote, rows ? say('leaderboard.movesNote') : '');
    this.#more.hidden = !rows?.nextCursor;
  }
}
