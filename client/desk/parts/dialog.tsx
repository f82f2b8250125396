import { randomId } from '@mantine/hooks';
import { modals } from '@mantine/modals';
import { Fragment, type ReactNode } from 'react';

/** Closing it returns to the dialog that it was opened from, if any. */
export function openDialog(title: ReactNode, body: ReactNode, size: number | 'md' = 'md'): void {
  // All dialogs share one frame. The key keeps one's state from passing to the next.
  modals.open({ title, size, children: <Fragment key={randomId()}>{body}</Fragment> });
}
