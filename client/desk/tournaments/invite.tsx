import { Alert, Checkbox, Textarea } from '@mantine/core';
import { useInputState } from '@mantine/hooks';
import { type ReactElement, useState } from 'react';
import { plural } from '../../common/format.js';
import { api } from '../api.js';
import { ActionForm } from '../parts/action-form.js';

const MOST_IN_A_REQUEST = 1000;

export function Invite({ id }: { id: string }): ReactElement {
  const [text, setText] = useInputState('');
  const [outcome, setOutcome] = useState<string>();

  async function act(field: (name: string) => string): Promise<string | undefined> {
    const names = [...new Set(text.split(/[\n\t,;]/).map((name) => name.trim()))].filter(Boolean);
    const notFound: string[] = [];
    for (let start = 0; start < names.length; start += MOST_IN_A_REQUEST) {
      const some = names.slice(start, start + MOST_IN_A_REQUEST);
      if (field('newcomers')) await api.addEntrants(id, { externalIds: some });
      else notFound.push(...((await api.addEntrants(id, { users: some })).notFound ?? []));
    }
    const done = `${plural(names.length - notFound.length, 'player')} invited.`;
    if (notFound.length === 0) return done;
    setText(notFound.join('\n'));
    setOutcome(`${done} Those left above were not found: check their spelling.`);
    return undefined;
  }

  return (
    <ActionForm verb="Invite" act={act}>
      <Textarea
        label="Players"
        description="Paste their usernames, or their accounts on your site, one to a line or with commas between."
        rows={8}
        required
        data-autofocus
        value={text}
        onChange={setText}
      />
      {outcome && (
        <>
          <Alert color="blue">{outcome}</Alert>
          <Checkbox
            name="newcomers"
            label="These are accounts on our site that have not played yet. Invite them anyway."
          />
        </>
      )}
    </ActionForm>
  );
}
