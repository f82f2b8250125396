import { Checkbox, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import type { Player } from '../../sdk/index.js';
import { api } from '../api.js';
import { ActionForm, NOT_BLANK, ReasonField } from '../parts/action-form.js';

export function Rename({ id, displayName }: Player): ReactElement {
  async function act(field: (name: string) => string): Promise<string> {
    const nameLocked = Boolean(field('locked'));
    await api.updatePlayer(id, { displayName: field('name'), nameLocked, reason: field('reason') });
    return nameLocked ? 'The name has been saved and locked.' : 'The name has been saved.';
  }

  return (
    <ActionForm verb="Save" act={act}>
      <TextInput
        name="name"
        label="Name"
        defaultValue={displayName}
        maxLength={64}
        data-autofocus
        {...NOT_BLANK}
      />
      <Checkbox name="locked" label="Lock it, so that the player cannot change it" defaultChecked />
      <ReasonField />
    </ActionForm>
  );
}
