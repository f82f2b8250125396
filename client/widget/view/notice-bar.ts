import { html, setChildren, setText } from '../../common/dom.js';
import type { Words } from '../../common/language.js';
import type { Notice } from '../state/state.js';
import { button, closeButton } from './button.js';

/** In order of preference: following the foot of the screen, following its top, or in its own strip under the cards. */
const POSITIONS = ['low', 'high', 'parked'] as const;

const overlaps = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** The line at the foot of the table, for hints, progress and refusals. */
export class NoticeBar {
  private readonly text = html('p', { role: 'status' });
  private readonly actions = html('span', { class: 'offers' });
  private readonly notice = html('div', { class: 'notice', part: 'notice' }, this.text, this.actions);
  readonly element = html('div', { class: 'notice-layer' }, this.notice);
  private readonly dismiss: HTMLElement;
  private drawn: Notice | null = null;

  constructor({ say }: Words, dismiss: () => void) {
    this.dismiss = closeButton(say('button.dismiss'), dismiss, 'dismiss');
  }

  draw(notice: Notice | null): void {
    if (notice === this.drawn) return;
    this.drawn = notice;
    this.notice.className = notice ? `notice shown ${notice.tone ?? ''}` : 'notice';
    setText(this.text, notice?.text ?? '');
    const offers = (notice?.actions ?? []).map(({ label, run }, index) =>
      button(label, run, { style: index === 0 ? 'primary' : undefined }),
    );
    setChildren(this.actions, ...offers);
    if (!notice || notice.fixed) this.dismiss.remove();
    else if (!this.dismiss.isConnected) this.notice.append(this.dismiss);
  }

  keepClearOf(elements: readonly Element[]): void {
    const areas = elements.map((element) => element.getBoundingClientRect());
    POSITIONS.some((position) => {
      this.element.dataset.position = position;
      return !areas.some((area) => overlaps(area, this.notice.getBoundingClientRect()));
    });
  }
}
