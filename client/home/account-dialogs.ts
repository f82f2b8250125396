import type { Account } from './account.js';
import { attempt, onSubmit, type Refusals } from './forms.js';
import { byId } from './page.js';
import { say } from './words.js';

type Form = 'login' | 'register';

const REFUSALS = {
  login: { UNAUTHENTICATED: 'error.login', INVALID_REQUEST: 'error.login' },
  register: { username: 'rule.username', password: 'rule.password', USERNAME_TAKEN: 'error.taken' },
  rename: { INVALID_REQUEST: 'rule.name' },
  password: { current: 'error.current', password: 'rule.password', FORBIDDEN: 'error.current' },
} satisfies Record<string, Refusals>;

/** Returns the function that opens the dialog. */
export function setUpLogin(account: Account): (form: Form) => void {
  const dialog = byId<HTMLDialogElement>('login-dialog');
  const [username, password] = [byId<HTMLInputElement>('username'), byId<HTMLInputElement>('password')];
  let current: Form = 'login';

  const open = (form: Form): void => {
    current = form;
    byId('login-title').textContent = byId('login-submit').textContent = say(form);
    byId('login-switch').textContent = say(`${form}.other`);
    byId('login-error').textContent = '';
    password.autocomplete = form === 'register' ? 'new-password' : 'current-password';
    byId('password-rule').hidden = form !== 'register';
    if (!dialog.open) dialog.showModal();
    username.focus();
  };
  byId('login-switch').addEventListener('click', () => open(current === 'login' ? 'register' : 'login'));
  onSubmit(
    dialog,
    () => account.enter(current, { username: username.value.trim(), password: password.value }),
    () => REFUSALS[current],
  );
  return open;
}

/** Returns the function that opens the dialog. */
export function setUpProfile(account: Account): () => void {
  const dialog = byId<HTMLDialogElement>('account-dialog');
  const passwordDialog = byId<HTMLDialogElement>('password-dialog');
  const valueOf = (id: string): string => byId<HTMLInputElement>(id).value;
  const changePassword = async (): Promise<void> => {
    await account.changePassword(valueOf('current-password'), valueOf('new-password'));
    byId('account-note').textContent = say('password.changed');
  };

  onSubmit(
    dialog,
    () => account.rename(valueOf('display-name')),
    () => REFUSALS.rename,
  );
  onSubmit(passwordDialog, changePassword, () => REFUSALS.password);
  byId('change-password').addEventListener('click', () => passwordDialog.showModal());
  byId('logout').addEventListener('click', () => void attempt(dialog, () => account.logOut()));
  byId('delete-account').addEventListener('click', () => {
    if (confirm(say('account.confirmDelete'))) void attempt(dialog, () => account.delete());
  });
  return () => {
    byId<HTMLInputElement>('display-name').value = account.member?.displayName ?? '';
    byId('account-note').textContent = '';
    dialog.showModal();
  };
}

/** What was opened for one player must not act on the next, who may have logged in from another tab. */
export function closeAccountDialogs(): void {
  for (const id of ['login-dialog', 'account-dialog', 'password-dialog']) byId<HTMLDialogElement>(id).close();
}
