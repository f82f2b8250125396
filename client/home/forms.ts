import { isCastellanError } from '../sdk/index.js';
import { isOutage } from '../common/failure.js';
import { type HomeKey, say } from './words.js';

/** A form's own wording for a refusal, by the API's name for the field at fault or else by the error's code. */
export type Refusals = Readonly<Record<string, HomeKey>>;

const USUAL: Refusals = {
  RATE_LIMITED: 'error.tooFast',
  FORBIDDEN: 'error.forbidden',
  NAME_NOT_ALLOWED: 'error.name',
};

/** The API's own text is for a programmer: it is English, and names fields. */
function explain(error: unknown, refusals: Refusals): string {
  if (isOutage(error)) return say('error.outage');
  if (!isCastellanError(error)) return say('error.other');
  const faults = [...(error.problem?.errors ?? []).map(({ field }) => field), error.code];
  const keys = new Set(faults.flatMap((fault) => refusals[fault] ?? USUAL[fault] ?? []));
  return [...keys].map((key) => say(key)).join('\n') || say('error.other');
}

/** Closes the dialog when `work` succeeds, and shows why when it does not. One attempt runs at a time. */
export async function attempt(
  dialog: HTMLDialogElement,
  work: () => Promise<void>,
  refusals: Refusals = {},
): Promise<void> {
  const alert = dialog.querySelector('.error');
  if (!alert || dialog.ariaBusy) return;
  dialog.ariaBusy = 'true';
  alert.textContent = '';
  try {
    await work();
    dialog.close();
  } catch (error) {
    if (dialog.open) alert.textContent = explain(error, refusals);
  }
  dialog.ariaBusy = null;
}

/** For a dialog whose first form is its own. Closing the dialog empties the form. */
export function onSubmit(
  dialog: HTMLDialogElement,
  work: () => Promise<void>,
  refusals: () => Refusals,
): void {
  const form = dialog.querySelector('form');
  form?.addEventListener('submit', (event) => {
    event.preventDefault();
    void attempt(dialog, work, refusals());
  });
  dialog.addEventListener('close', () => {
    // The event comes late, by when the dialog may be open again.
    if (dialog.open) return;
    form?.reset();
    dialog.querySelector('.error')?.replaceChildren();
  });
}
