import { html, setAttribute } from '../../common/dom.js';
import { icon, type IconName } from './pictures.js';

export interface ButtonLook {
  /** Its part name, besides `button`. */
  part?: string;
  icon?: IconName;
  style?: 'primary' | 'icon-only';
}

export function button(label: string, run: () => void, look: ButtonLook = {}): HTMLButtonElement {
  const iconOnly = look.style === 'icon-only';
  const element = html(
    'button',
    {
      type: 'button',
      class: `button ${look.style ?? ''}`,
      part: `button ${look.part ?? ''}`,
      'aria-label': iconOnly && label,
      title: iconOnly && label,
    },
    look.icon && icon(look.icon),
    !iconOnly && label,
  );
  element.addEventListener('click', () => {
    if (element.getAttribute('aria-disabled') !== 'true') run();
  });
  return element;
}

/** Not `disabled`, which would throw the keyboard's focus away when the last move is undone. */
export function setEnabled(element: HTMLElement, enabled: boolean): void {
  setAttribute(element, 'aria-disabled', !enabled && 'true');
}
