import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { ChangeNote } from '../access/access.events.js';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { ChallengeRounds } from '../contests/challenge-rounds.js';
import { ContestDeals } from '../contests/contest-deals.js';
import { ContestsService } from '../contests/contests.service.js';
import { Clock } from '../../platform/clock.js';
import { invalidRequest } from '../../platform/errors/api-error.js';
import { ChallengeEntity } from './challenge.entity.js';
import { ChallengeReader } from './challenge-reader.js';
import { ChallengeRemoval } from './challenge-removal.js';
import { checkTimes, describeUpdate, rankingName, updatedTimes } from './challenge-rules.js';
import type {
  Challenge,
  ChallengeInput,
  ChallengeUpdateInput,
  EntrantsInput,
  RoundInput,
} from './challenges.dto.js';
import { Entrants } from './entrants.js';

type Written = ChallengeEntity & Pick<ChangeNote, 'detail' | 'reason'>;

/** Everything that a site does to its challenges. */
@Injectable()
export class ChallengesService {
  constructor(
    private readonly reader: ChallengeReader,
    private readonly contests: ContestsService,
    private readonly rounds: ChallengeRounds,
    private readonly entrants: Entrants,
    private readonly removal: ChallengeRemoval,
    private readonly deals: ContestDeals,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
  ) {}

  create(caller: Caller, input: ChallengeInput): Promise<Challenge> {
    const now = this.clock.now();
    const { name, startsAt = now, endsAt, hints = false, entry = 'members', rounds } = input;
    const times = { startsAt: new Date(startsAt), endsAt: new Date(endsAt) };
    const row = {
      id: randomUUID(),
      siteId: caller.site.id,
      name,
      description: input.description || null,
      ...times,
      hints,
      entry,
      isEndAnnounced: false,
      isDeleted: false,
    };
    return this.write(caller, ['createChallenge', input], async (tx) => {
      checkTimes(row, now);
      await this.addRounds(tx, caller, row, rounds);
      await tx.insert(ChallengeEntity, row);
      return row;
    });
  }

  update(caller: Caller, id: string, input: ChallengeUpdateInput): Promise<Challenge> {
    return this.write(caller, ['updateChallenge', id, input], async (tx) => {
      const before = await this.reader.lock(tx, caller, id);
      // Before the clock is read, so that no win is ranked after an early end.
      await this.rounds.holdWins(tx, id);
      const { name = before.name, hints = before.hints, entry = before.entry, rounds } = input;
      const description = (input.description ?? before.description) || null;
      const now = this.clock.now();
      const changes = { name, description, hints, entry, ...updatedTimes(before, input, now) };
      const row = { ...before, ...changes };
      await tx.update(ChallengeEntity, { id }, changes);
      if (rounds) {
        await this.rounds.remove(tx, id);
        await this.addRounds(tx, caller, row, rounds);
      } else {
        await this.rounds.change(tx, id, { closesAt: row.endsAt, hints });
      }
      return { ...row, detail: describeUpdate(before, row, input, now) || undefined, reason: input.reason };
    });
  }

  async delete(caller: Caller, id: string): Promise<void> {
    const remove = async (tx: EntityManager): Promise<Written> => {
      const row = await this.reader.lock(tx, caller, id);
      await this.removal.begin(tx, id);
      return row;
    };
    await this.idempotency.once<{ id: string }>(caller, {
      request: ['deleteChallenge', id],
      act: (commit) => commit(remove, noteOf),
      reread: async () => ({ id }),
    });
  }

  addEntrants(caller: Caller, id: string, input: EntrantsInput): Promise<Challenge> {
    return this.changeEntrants(caller, id, input, 'add');
  }

  removeEntrants(caller: Caller, id: string, input: EntrantsInput): Promise<Challenge> {
    return this.changeEntrants(caller, id, input, 'remove');
  }

  private async changeEntrants(
    caller: Caller,
    id: string,
    input: EntrantsInput,
    change: 'add' | 'remove',
  ): Promise<Challenge> {
    if (!input.externalIds && !input.users) throw invalidRequest('externalIds', 'Give externalIds, or users');
    const { hashes, notFound } = await this.entrants.identify(caller.site.id, input);
    const challenge = await this.write(caller, [`${change}Entrants`, id, input], async (tx) => {
      const row = await this.reader.lock(tx, caller, id);
      await this.entrants[change](tx, id, hashes);
      return { ...row, detail: `${hashes.length} ${hashes.length === 1 ? 'user' : 'users'}` };
    });
    return { ...challenge, notFound };
  }

  /** Runs `change` once for the request's key, waiting for any boards that it takes, and shows the result. */
  private async write(
    caller: Caller,
    request: unknown[],
    change: (tx: EntityManager) => Promise<Written>,
  ): Promise<Challenge> {
    const { id } = await this.idempotency.once<{ id: string }>(caller, {
      request,
      act: (commit) => this.deals.whenFound(caller, () => commit(change, noteOf)),
      reread: async (written) => ({ id: written }),
    });
    await this.deals.deepenRounds(caller.site.id, id);
    return this.reader.get(caller, id);
  }

  private async addRounds(
    tx: EntityManager,
    caller: Caller,
    { id, siteId, endsAt, hints }: ChallengeEntity,
    rounds: RoundInput[],
  ): Promise<void> {
    const rules = {
      siteId,
      challengeId: id,
      date: null,
      closesAt: endsAt,
      rankings: [rankingName(id)],
      hints,
    };
    const choices = rounds.map((round, index) => ({ ...round, path: `rounds.${index}.` }));
    for (const [index, deal] of (await this.deals.take(tx, caller, choices)).entries())
      await this.contests.add(tx, { ...rules, id: randomUUID(), round: index + 1 }, deal);
  }
}

function noteOf({ name, detail, reason }: Written): ChangeNote {
  return { targetName: name, detail, reason };
}
