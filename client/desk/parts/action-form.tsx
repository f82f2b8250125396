import { Alert, Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { modals } from '@mantine/modals';
import { notifications } from '@mantine/notifications';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode, SubmitEvent } from 'react';
import { explain } from '../api.js';
import { openDialog } from './dialog.js';
import { Stalled } from './loaded.js';

interface Props {
  /** The words on the button. */
  verb: string;
  isDangerous?: boolean;
  /** Makes the change, and says what was done. If it says nothing, the dialog stays open. */
  act: (field: (name: string) => string) => Promise<string | undefined>;
  children: ReactNode;
}

/** The body of a dialog that changes something. After a failure, what was typed is still there. */
export function ActionForm({ verb, isDangerous, act, children }: Props): ReactElement {
  const queries = useQueryClient();
  const change = useMutation({
    mutationFn: (form: FormData) => act((name) => ((form.get(name) ?? '') as string).trim()),
    onSuccess(message) {
      if (message) notifications.show({ message });
    },
    onSettled: () => void queries.invalidateQueries(),
  });

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (change.isPending) return;
    change.mutate(new FormData(event.currentTarget), {
      onSuccess(message) {
        if (message) modals.closeAll();
      },
    });
  }

  return (
    <form onSubmit={submit}>
      <Stack>
        {children}
        {change.error && <Alert color="red">{explain(change.error)}</Alert>}
        {change.isPending && <Stalled />}
        <Group justify="flex-end" gap="xs">
          <Button variant="default" disabled={change.isPending} onClick={() => modals.closeAll()}>
            Cancel
          </Button>
          <Button type="submit" color={isDangerous ? 'red' : undefined} loading={change.isPending}>
            {verb}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

/** The browser refuses a required field that is empty. With these it also refuses one of spaces. */
export const NOT_BLANK = { required: true, pattern: '.*\\S.*', autoComplete: 'off' };

export function ReasonField(): ReactElement {
  return (
    <TextInput
      name="reason"
      label="Reason"
      description="It is kept in the history. Players do not see it."
      maxLength={500}
      {...NOT_BLANK}
    />
  );
}

interface Question extends Omit<Props, 'children'> {
  title: ReactNode;
  consequence: string;
  asksReason?: boolean;
}

export function confirm({ title, consequence, asksReason, ...form }: Question): void {
  openDialog(
    title,
    <ActionForm {...form}>
      <Text size="sm">{consequence}</Text>
      {asksReason && <ReasonField />}
    </ActionForm>,
  );
}
