import {
  Button,
  Checkbox,
  CloseButton,
  Fieldset,
  Group,
  NativeSelect,
  SimpleGrid,
  Stack,
} from '@mantine/core';
import { useListState } from '@mantine/hooks';
import { DateTime } from 'luxon';
import { type ReactElement, useState } from 'react';
import type { VariantId } from '../../sdk/index.js';
import { newIdempotencyKey } from '../../sdk/transport.js';
import { api } from '../api.js';
import { ANY_BOARD, boardKinds } from '../boards/board-kinds.js';
import { GAME_OPTIONS } from '../boards/variants.js';
import { ActionForm } from '../parts/action-form.js';
import { fromField } from '../time.js';
import { changedTime, TimeField, WordingFields } from './fields.js';

const MOST_ROUNDS = 20;

export function NewTournament(): ReactElement {
  const [rounds, edit] = useListState<{ variant: VariantId; kind: string }>([
    { variant: 'klondike', kind: ANY_BOARD },
  ]);
  // If the answer is lost, pressing Create again makes no second tournament.
  const [idempotencyKey] = useState(newIdempotencyKey);

  async function act(field: (name: string) => string): Promise<string> {
    const { id } = await api.createChallenge(
      {
        name: field('name'),
        description: field('description') || undefined,
        startsAt: changedTime(field('startsAt')),
        endsAt: fromField(field('endsAt')),
        entry: field('invited') ? 'invited' : 'members',
        hints: Boolean(field('hints')),
        rounds: rounds.map(({ variant, kind }) => ({ variant, ...boardKinds(variant)[kind] })),
      },
      { idempotencyKey },
    );
    location.hash = `tournaments/${id}`;
    return 'The tournament has been created.';
  }

  return (
    <ActionForm verb="Create" act={act}>
      <WordingFields />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TimeField name="startsAt" label="Starts (at once, if empty)" />
        <TimeField
          name="endsAt"
          label="Ends"
          time={DateTime.now().plus({ weeks: 1 }).endOf('day').toISO()}
          required
        />
      </SimpleGrid>
      <Fieldset legend="Rounds" p="sm">
        <Stack gap="xs">
          {rounds.map(({ variant, kind }, index) => (
            <Group key={index} gap="xs" wrap="nowrap">
              <NativeSelect
                flex={1}
                aria-label={`Game of round ${index + 1}`}
                data={GAME_OPTIONS}
                value={variant}
                onChange={({ target }) =>
                  edit.setItem(index, { variant: target.value as VariantId, kind: ANY_BOARD })
                }
              />
              <NativeSelect
                flex={1}
                aria-label={`Board of round ${index + 1}`}
                data={Object.keys(boardKinds(variant))}
                value={kind}
                onChange={({ target }) => edit.setItemProp(index, 'kind', target.value)}
              />
              <CloseButton
                aria-label={`Remove round ${index + 1}`}
                disabled={rounds.length === 1}
                onClick={() => edit.remove(index)}
              />
            </Group>
          ))}
          <Button
            variant="subtle"
            disabled={rounds.length === MOST_ROUNDS}
            onClick={() => edit.append(rounds.at(-1)!)}
          >
            Add a round
          </Button>
        </Stack>
      </Fieldset>
      <Checkbox name="invited" label="Only players whom I invite" />
      <Checkbox name="hints" label="Allow hints" />
    </ActionForm>
  );
}
