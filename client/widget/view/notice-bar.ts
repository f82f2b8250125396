import { html, setChildren, setText } from '../../common/dom.js';
import type { Notice } from '../state/state.js';
import { button } from './button.js';

/** The line at the foot of the table, for hints, progress and refusals. */
export class NoticeBar {
  private readonly text = html('p', { role: 'status' });
  private readonly action = html('span');
  private readonly notice = html('div', { class: 'notice', part: 'notice' }, this.text, this.action);
  readonly element = html('div', { class: 'notice-strip' }, this.notice);
  private drawn: Notice | null = null;

  draw(notice: Notice | null): void {
    if (notice === this.drawn) return;
    this.drawn = notice;
    const action = notice?.action;
    this.notice.className = notice ? `notice shown ${notice.tone ?? ''}` : 'notice';
    setText(this.text, notice?.text ?? '');
    setChildren(this.action, action && button(action.label, action.run, { style: 'primary' }));
  }
}
