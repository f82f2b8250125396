import { MantineProvider } from '@mantine/core';
import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { isCastellanError } from '../sdk/index.js';
import { connect } from './api.js';
import { acceptKey, forgetKey, storedKey, takeLinkedKey } from './key.js';
import { Desk } from './shell/desk.js';
import { SignIn } from './shell/sign-in.js';
import { theme } from './shell/theme.js';

const DELETED = 'This link no longer works: its key has been deleted. Ask your programmer for a new link.';

// The page's policy allows only styles with this nonce. Mantine's scroll lock looks for it under Webpack's name.
const nonce = document.currentScript?.nonce ?? '';
Object.assign(globalThis, { __webpack_nonce__: nonce });

const root = createRoot(document.getElementById('desk')!);

const queries: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: signOutIfDeleted }),
  mutationCache: new MutationCache({ onError: signOutIfDeleted }),
  // The SDK retries, and reports a lost network as an error.
  defaultOptions: { queries: { retry: false, networkMode: 'always' }, mutations: { networkMode: 'always' } },
});

function show(page: ReactNode): void {
  root.render(
    <MantineProvider theme={theme} forceColorScheme="light" getStyleNonce={() => nonce}>
      <QueryClientProvider client={queries}>{page}</QueryClientProvider>
    </MantineProvider>,
  );
}

function signOutIfDeleted(error: Error): void {
  if (!isCastellanError(error, 'UNAUTHENTICATED')) return;
  forgetKey();
  show(<SignIn refusal={DELETED} />);
}

/** The second half of a double click would act again, or land on whatever the first half opened. */
function ignoreSecondClick(event: MouseEvent): void {
  const button = (event.target as Element).closest('button:not([data-repeats])');
  if (event.detail < 2 || !button) return;
  event.preventDefault();
  event.stopPropagation();
}

addEventListener('click', ignoreSecondClick, { capture: true });

// A link that is opened in the desk's own tab loads no page.
addEventListener('hashchange', () => {
  const linked = takeLinkedKey();
  if (!linked) return;
  const refusal = acceptKey(linked);
  if (refusal) show(<SignIn refusal={refusal} />);
  else location.reload();
});

const linked = takeLinkedKey();
const refusal = linked && acceptKey(linked);
connect();
show(storedKey() && !refusal ? <Desk /> : <SignIn refusal={refusal} />);
