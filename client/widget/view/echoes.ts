/** A second click this soon after the first, and this near it, was not aimed afresh. */
const ECHO = { ms: 400, mousePx: 4, fingerPx: 20 };
/** What a player does mean to press twice running. */
const REPEATABLE = '.button, label, select, [type=range], [data-pile=stock], [slot]';

/**
 * Drops the second half of a double click or tap wherever it would land on something other than the first did:
 * the card that the first uncovered, the table under a panel that it closed, or a panel that it opened.
 */
export function dropEchoes(frame: HTMLElement): void {
  let last: { click: MouseEvent; control: Element | null } | undefined;
  let reach = ECHO.mousePx;
  const notePointer = ({ pointerType }: PointerEvent): void => {
    reach = pointerType === 'mouse' ? ECHO.mousePx : ECHO.fingerPx;
  };
  const filter = (click: MouseEvent): void => {
    // A key's or a screen reader's click.
    if (click.detail === 0) return;
    const control = (click.target as Element).closest(REPEATABLE);
    const isEcho =
      last &&
      (!control || control !== last.control) &&
      click.timeStamp - last.click.timeStamp < ECHO.ms &&
      Math.hypot(click.clientX - last.click.clientX, click.clientY - last.click.clientY) <= reach;
    if (!isEcho) return void (last = { click, control });
    click.stopPropagation();
    click.preventDefault();
  };
  frame.addEventListener('pointerdown', notePointer, { capture: true });
  frame.addEventListener('keydown', () => (last = undefined), { capture: true });
  frame.addEventListener('click', filter, { capture: true });
}
