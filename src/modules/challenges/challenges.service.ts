import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type EntityManager, In } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { ChallengeRounds } from '../contests/challenge-rounds.js';
import { ContestDeals } from '../contests/contest-deals.js';
import { ContestsService } from '../contests/contests.service.js';
import { Clock } from '../../platform/clock.js';
import { hashExternalIds } from '../sites/external-id-hash.js';
import { ChallengeEntity, EntrantEntity } from './challenge.entity.js';
import { ChallengeReader } from './challenge-reader.js';
import { ChallengeRemoval } from './challenge-removal.js';
import { checkTimes, rankingName, updatedTimes } from './challenge-rules.js';
import type {
  Challenge,
  ChallengeInput,
  ChallengeUpdateInput,
  EntrantsInput,
  RoundInput,
} from './challenges.dto.js';

/** Everything that a site does to its challenges. */
@Injectable()
export class ChallengesService {
  constructor(
    private readonly reader: ChallengeReader,
    private readonly contests: ContestsService,
    private readonly rounds: ChallengeRounds,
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
      const changes = { name, hints, entry, ...updatedTimes(before, input, this.clock.now()) };
      const row = { ...before, ...changes };
      await tx.update(ChallengeEntity, { id }, changes);
      if (rounds) {
        await this.rounds.remove(tx, id);
        await this.addRounds(tx, caller, row, rounds);
      } else {
        await this.rounds.change(tx, id, { closesAt: row.endsAt, hints });
      }
      return row;
    });
  }

  async delete(caller: Caller, id: string): Promise<void> {
    const remove = async (tx: EntityManager): Promise<{ id: string }> => {
      await this.reader.lock(tx, caller, id);
      await this.removal.begin(tx, id);
      return { id };
    };
    await this.idempotency.once(caller, {
      request: ['deleteChallenge', id],
      act: (commit) => commit(remove),
      reread: async () => ({ id }),
    });
  }

  addEntrants(caller: Caller, id: string, input: EntrantsInput): Promise<Challenge> {
    return this.write(caller, ['addEntrants', id, input], async (tx) => {
      const row = await this.reader.lock(tx, caller, id);
      const hashes = await hashExternalIds(tx, row.siteId, input.externalIds);
      const entrants = hashes.map((userHash) => ({ challengeId: id, userHash }));
      await tx.createQueryBuilder().insert().into(EntrantEntity).values(entrants).orIgnore().execute();
      return row;
    });
  }

  removeEntrants(caller: Caller, id: string, input: EntrantsInput): Promise<Challenge> {
    return this.write(caller, ['removeEntrants', id, input], async (tx) => {
      const row = await this.reader.lock(tx, caller, id);
      const hashes = await hashExternalIds(tx, row.siteId, input.externalIds);
      await tx.delete(EntrantEntity, { challengeId: id, userHash: In(hashes) });
      return row;
    });
  }

  /** Runs `change` once for the request's key, waiting for any boards that it takes, and shows the result. */
  private async write(
    caller: Caller,
    request: unknown[],
    change: (tx: EntityManager) => Promise<ChallengeEntity>,
  ): Promise<Challenge> {
    const { id } = await this.idempotency.once<{ id: string }>(caller, {
      request,
      act: (commit) => this.deals.whenFound(caller, () => commit(change)),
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
