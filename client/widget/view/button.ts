import { html, setAttribute, svg } from '../../common/dom.js';

export interface ButtonLook {
  /** Its part name, besides `button`. */
  part?: string;
  /** An SVG path, as in icons.ts. */
  icon?: string;
  style?: 'primary' | 'icon-only';
  /** A double click counts as one. */
  once?: boolean;
}

const icon = (d: string): SVGElement =>
  svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d }));

export function button(label: string, run: () => void, look: ButtonLook = {}): HTMLButtonElement {
  const iconOnly = look.style === 'icon-only';
  const element = html(
    'button',
    {
      type: 'button',
      class: `button ${look.style ?? ''}`,
      part: `button ${look.part ?? ''}`,
      // A narrow bar hides the label of a button that has an icon.
      'aria-label': look.icon && label,
      title: look.icon && label,
    },
    look.icon && icon(look.icon),
    !iconOnly && html('span', {}, label),
  );
  element.addEventListener('click', ({ detail: clicks }) => {
    if (element.getAttribute('aria-disabled') !== 'true' && !(look.once && clicks > 1)) run();
  });
  return element;
}

export const closeButton = (label: string, run: () => void, part = 'close'): HTMLButtonElement =>
  button(label, run, { part, icon: 'M6 6l12 12M18 6L6 18', style: 'icon-only' });

/** Not `disabled`, which would throw the keyboard's focus away when the last move is undone. */
export function setEnabled(element: HTMLElement, enabled: boolean): void {
  setAttribute(element, 'aria-disabled', !enabled && 'true');
}
