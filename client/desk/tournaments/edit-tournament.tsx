import type { ReactElement } from 'react';
import type { Challenge } from '../../sdk/index.js';
import { api } from '../api.js';
import { ActionForm } from '../parts/action-form.js';
import { moment } from '../time.js';
import { changedTime, TimeField, WordingFields } from './fields.js';

export function EditTournament(tournament: Challenge): ReactElement {
  const { id, status, startsAt, endsAt } = tournament;

  async function act(field: (name: string) => string): Promise<string> {
    const changed = await api.updateChallenge(id, {
      name: field('name'),
      description: field('description'),
      startsAt: changedTime(field('startsAt'), startsAt),
      endsAt: changedTime(field('endsAt'), endsAt),
    });
    return `Saved. It ends on ${moment(changed.endsAt)}.`;
  }

  return (
    <ActionForm verb="Save" act={act}>
      <WordingFields {...tournament} />
      {status === 'upcoming' && <TimeField name="startsAt" label="Starts" time={startsAt} required />}
      <TimeField name="endsAt" label="Ends" time={endsAt} required />
    </ActionForm>
  );
}
