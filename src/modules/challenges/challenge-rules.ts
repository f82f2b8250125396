// What a challenge's times allow, as pure functions.
import { ApiError, invalidRequest } from '../../platform/errors/api-error.js';
import type { ChallengeEntity } from './challenge.entity.js';
import type { Challenge, ChallengeUpdateInput } from './challenges.dto.js';

type Times = Pick<ChallengeEntity, 'startsAt' | 'endsAt'>;

export function statusOf({ startsAt, endsAt }: Times, now: Date): Challenge['status'] {
  if (now >= endsAt) return 'ended';
  return now >= startsAt ? 'open' : 'upcoming';
}

export function refuseUnlessOpen(challenge: Times, now: Date): void {
  const status = statusOf(challenge, now);
  if (status === 'upcoming') throw closed(`This challenge opens at ${challenge.startsAt.toISOString()}.`);
  if (status === 'ended') throw closed(`This challenge ended at ${challenge.endsAt.toISOString()}.`);
}

export function checkTimes({ startsAt, endsAt }: Times, now: Date): void {
  if (endsAt <= startsAt)
    throw invalidRequest('endsAt', `Must be after its start, ${startsAt.toISOString()}`);
  if (endsAt <= now) throw invalidRequest('endsAt', 'Must be in the future');
}

/** The times after an update. Sending a time that is already set changes nothing, and is always allowed. */
export function updatedTimes(before: Times, input: ChallengeUpdateInput, now: Date): Times {
  const startsAt = new Date(input.startsAt ?? before.startsAt);
  const endsAt = new Date(input.endsAt ?? before.endsAt);
  const status = statusOf(before, now);
  if (status === 'upcoming') {
    checkTimes({ startsAt, endsAt }, now);
    return { startsAt, endsAt };
  }
  if (input.rounds) throw invalidRequest('rounds', 'Cannot change once the challenge has opened');
  if (+startsAt !== +before.startsAt)
    throw invalidRequest('startsAt', 'Cannot change once the challenge has opened');
  if (+endsAt === +before.endsAt) return { startsAt, endsAt };
  if (status === 'ended') throw invalidRequest('endsAt', 'Cannot change once the challenge has ended');
  // An end in the past means now, since the wins up to now have been counted.
  return { startsAt, endsAt: endsAt < now ? now : endsAt };
}

/** What an update did, for the audit. */
export function describeUpdate(
  before: ChallengeEntity,
  after: ChallengeEntity,
  input: ChallengeUpdateInput,
  now: Date,
): string {
  const changes = [
    after.name !== before.name && 'renamed',
    after.description !== before.description && 'description changed',
    +after.startsAt !== +before.startsAt && 'start moved',
    after.endsAt > before.endsAt && 'extended',
    after.endsAt < before.endsAt && (after.endsAt <= now ? 'ended' : 'shortened'),
    after.hints !== before.hints && (after.hints ? 'hints allowed' : 'hints forbidden'),
    after.entry !== before.entry && `open to ${after.entry}`,
    input.rounds && 'rounds replaced',
  ];
  return changes.filter(Boolean).join(', ');
}

function closed(detail: string): ApiError {
  return new ApiError('CHALLENGE_CLOSED', detail);
}

/** It is stored with the standings, so it never changes. */
export function rankingName(challengeId: string): string {
  return `challenge:${challengeId}`;
}
