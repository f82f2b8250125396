import { Textarea } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { api } from '../api.js';
import { ActionForm } from '../parts/action-form.js';
import { Loaded } from '../parts/loaded.js';

export function BlockedWords(): ReactElement {
  // Saving replaces the whole list, so the form must never start from an old copy.
  const list = useQuery({ queryKey: ['blocked words'], queryFn: () => api.getBlockedWords(), gcTime: 0 });

  async function act(field: (name: string) => string): Promise<string> {
    await api.setBlockedWords({
      words: field('words')
        .split(/\s*[\n,]\s*/)
        .filter(Boolean),
    });
    return 'The list has been saved.';
  }

  return (
    <Loaded query={list}>
      {({ words }) => (
        <ActionForm verb="Save" act={act}>
          <Textarea
            name="words"
            label="Words that players may not choose for a name"
            description="One to a line. Common swear words and slurs are blocked already. Names in use do not change."
            rows={8}
            defaultValue={words.join('\n')}
          />
        </ActionForm>
      )}
    </Loaded>
  );
}
