import { isCastellanError } from '../sdk/index.js';
import { capitalise, messageOf } from '../common/format.js';
import type { Account } from './account.js';
import { byId } from './page.js';

const SHORTEST_PASSWORD = 8;

const FORMS = {
  login: { title: 'Log in', other: 'New here? Register', password: 'current-password' },
  register: { title: 'Register', other: 'Already a member? Log in', password: 'new-password' },
} as const;

type Form = keyof typeof FORMS;

function explain(error: unknown): string {
  const faults = isCastellanError(error) ? error.problem?.errors : undefined;
  return (
    faults?.map(({ field, message }) => `${capitalise(field)}: ${message}`).join('\n') || messageOf(error)
  );
}

/** Closes the dialog when `work` succeeds, and shows why when it does not. One attempt runs at a time. */
async function attempt(dialog: HTMLDialogElement, work: () => Promise<void>): Promise<void> {
  const alert = dialog.querySelector('.error');
  if (!alert || dialog.ariaBusy) return;
  dialog.ariaBusy = 'true';
  alert.textContent = '';
  try {
    await work();
    dialog.close();
  } catch (error) {
    alert.textContent = explain(error);
  }
  dialog.ariaBusy = null;
}

function onSubmit(dialog: HTMLDialogElement, form: HTMLFormElement, work: () => Promise<void>): void {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void attempt(dialog, work);
  });
  dialog.addEventListener('close', () => {
    form.reset();
    dialog.querySelector('.error')?.replaceChildren();
  });
}

/** Returns the function that opens the dialog. */
export function setUpLogin(account: Account): (form: Form) => void {
  const dialog = byId<HTMLDialogElement>('login-dialog');
  const [username, password] = [byId<HTMLInputElement>('username'), byId<HTMLInputElement>('password')];
  let current: Form = 'login';

  const open = (form: Form): void => {
    current = form;
    byId('login-title').textContent = byId('login-submit').textContent = FORMS[form].title;
    byId('login-switch').textContent = FORMS[form].other;
    byId('login-error').textContent = '';
    password.autocomplete = FORMS[form].password;
    password.minLength = form === 'register' ? SHORTEST_PASSWORD : 1;
    byId('password-rule').hidden = form !== 'register';
    if (!dialog.open) dialog.showModal();
    username.focus();
  };
  byId('login-switch').addEventListener('click', () => open(current === 'login' ? 'register' : 'login'));
  onSubmit(dialog, byId('login-form'), () =>
    account.enter(current, { username: username.value.trim(), password: password.value }),
  );
  return open;
}

/** Returns the function that opens the dialog. */
export function setUpProfile(account: Account): () => void {
  const dialog = byId<HTMLDialogElement>('account-dialog');
  const name = byId<HTMLInputElement>('display-name');

  onSubmit(dialog, byId('account-form'), () => account.rename(name.value));
  byId('logout').addEventListener('click', () => void attempt(dialog, () => account.logOut()));
  byId('delete-account').addEventListener('click', () => {
    if (confirm('Delete your account, with all its games and results? This cannot be undone.')) {
      void attempt(dialog, () => account.delete());
    }
  });
  return () => {
    name.value = account.member?.displayName ?? '';
    dialog.showModal();
  };
}
