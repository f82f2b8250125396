import { Textarea, TextInput } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactElement } from 'react';
import type { Challenge } from '../../sdk/index.js';
import { NOT_BLANK } from '../parts/action-form.js';
import { useSession } from '../session.js';
import { fromField, toField } from '../time.js';

export function WordingFields({ name, description }: Partial<Challenge>): ReactElement {
  return (
    <>
      <TextInput name="name" label="Name" maxLength={100} defaultValue={name} data-autofocus {...NOT_BLANK} />
      <Textarea
        name="description"
        label="Description for players"
        maxLength={2000}
        defaultValue={description ?? ''}
      />
    </>
  );
}

/** A time to come, in the site's zone. */
export function TimeField({ time, ...props }: TextInput.Props & { time?: string }): ReactElement {
  const { site } = useSession();
  return (
    <TextInput
      type="datetime-local"
      description={`${site.timeZone.replaceAll('_', ' ')} time`}
      min={toField(DateTime.now().plus({ minutes: 1 }).toISO())}
      defaultValue={time && toField(time)}
      {...props}
    />
  );
}

/** A field has no seconds, so one that was left alone must not be sent back as a change. */
export function changedTime(value: string, before?: string): string | undefined {
  return value && value !== (before && toField(before)) ? fromField(value) : undefined;
}
