/** A second click this soon after the first, and this near it, was not aimed afresh. */
const ECHO = { ms: 400, mousePx: 4, fingerPx: 20 };
/** What a player does mean to press twice running. Spider's stock deals a whole row, and is not among them. */
const REPEATABLE =
  '.button, label, select, [type=range], .table:not([data-family=spider]) [data-pile=stock], [slot]';

/**
 * Drops the second half of a double click or tap wherever it would land on something other than the first did:
 * the card that the first uncovered, the table under a panel that it closed, or a panel that it opened.
 */
export function dropEchoes(frame: HTMLElement): void {
  let last: { press: PointerEvent; time: number; control: Element | null } | undefined;
  let press: PointerEvent | undefined;
  const notePress = (event: PointerEvent): void => {
    press = event;
    if (last && !isNear(press, last.press)) last = undefined;
  };
  const filter = (click: MouseEvent): void => {
    // A key's or a screen reader's click.
    if (click.detail === 0 || !press) return;
    // The end of a drag is neither half of a double click.
    if (!isNear(press, click)) return void (last = undefined);
    const control = (click.target as Element).closest(REPEATABLE);
    const isEcho = last && (!control || control !== last.control) && click.timeStamp - last.time < ECHO.ms;
    if (!isEcho) return void (last = { press, time: click.timeStamp, control });
    click.stopPropagation();
    click.preventDefault();
  };
  frame.addEventListener('pointerdown', notePress, { capture: true });
  frame.addEventListener('keydown', () => (last = undefined), { capture: true });
  frame.addEventListener('click', filter, { capture: true });
}

function isNear({ clientX, clientY, pointerType }: PointerEvent, other: MouseEvent): boolean {
  const distance = Math.hypot(clientX - other.clientX, clientY - other.clientY);
  return distance <= (pointerType === 'mouse' ? ECHO.mousePx : ECHO.fingerPx);
}
