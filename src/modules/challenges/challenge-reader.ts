import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type FindOptionsWhere, LessThanOrEqual, MoreThan } from 'typeorm';
import { z } from 'zod';
import { type Caller, isSiteItself } from '../access/caller.js';
import { ChallengeRounds } from '../contests/challenge-rounds.js';
import type { ContestEntity } from '../contests/contest.entity.js';
import { ContestsService } from '../contests/contests.service.js';
import { attemptedBy } from '../contests/secrecy.js';
import { toDeal } from '../deals/deals.dto.js';
import { DealsService } from '../deals/deals.service.js';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { isUuid } from '../../platform/api/shape.js';
import { Clock } from '../../platform/clock.js';
import { notFound } from '../../platform/errors/api-error.js';
import { ChallengeEntity } from './challenge.entity.js';
import { statusOf } from './challenge-rules.js';
import type { Challenge, ChallengeFilter, Round } from './challenges.dto.js';
import { Entrants } from './entrants.js';

const Cursor = z.tuple([z.int().min(-8e13).max(8e15), z.string().refine(isUuid)]);

/** Finds a site's challenges, and shows each caller only the boards that they may see. */
@Injectable()
export class ChallengeReader {
  constructor(
    private readonly db: DataSource,
    private readonly contests: ContestsService,
    private readonly rounds: ChallengeRounds,
    private readonly entrants: Entrants,
    private readonly deals: DealsService,
    private readonly clock: Clock,
  ) {}

  async find(caller: Caller, id: string): Promise<ChallengeEntity> {
    const row = isUuid(id) && (await this.db.manager.findOneBy(ChallengeEntity, { id, ...shownOn(caller) }));
    if (!row) throw notFound('challenge');
    return row;
  }

  async lock(tx: EntityManager, caller: Caller, id: string): Promise<ChallengeEntity> {
    const lock = { mode: 'pessimistic_write' } as const;
    const row =
      isUuid(id) && (await tx.findOne(ChallengeEntity, { where: { id, ...shownOn(caller) }, lock }));
    if (!row) throw notFound('challenge');
    return row;
  }

  async get(caller: Caller, id: string): Promise<Challenge> {
    const [challenge] = await this.show(caller, [await this.find(caller, id)]);
    return challenge;
  }

  /** Latest start first. */
  async list(caller: Caller, { status }: ChallengeFilter, page: PageRequest): Promise<Page<Challenge>> {
    const query = this.db
      .createQueryBuilder(ChallengeEntity, 'challenge')
      .where({ ...shownOn(caller), ...(status && this.withStatus(status)) })
      .orderBy({ 'challenge.startsAt': 'DESC', 'challenge.id': 'DESC' })
      .limit(page.limit + 1);
    const after = readCursor(Cursor, page);
    if (after)
      query.andWhere('(challenge.startsAt, challenge.id) < (:at, :id)', {
        at: new Date(after[0]),
        id: after[1],
      });
    const challenges = await this.show(caller, await query.getMany());
    return new Page(
      challenges.map((challenge) => edge(challenge, [Date.parse(challenge.startsAt), challenge.id])),
      page,
    );
  }

  /** With every board, as the site's secret key sees it. */
  async showToSite(tx: EntityManager, row: ChallengeEntity): Promise<Challenge> {
    const rounds = await this.contests.withDeals(await this.rounds.find(tx, row.id), tx);
    return this.toChallenge(
      row,
      rounds.map((round) => toRound(round, toDeal(round.deal))),
      false,
    );
  }

  private async show(caller: Caller, rows: ChallengeEntity[]): Promise<Challenge[]> {
    const { manager } = this.db;
    const now = this.clock.now();
    const ids = rows.map(({ id }) => id);
    const rounds = await this.rounds.find(manager, ...ids);
    const invitations = await this.entrants.invitationsOf(caller, ids);
    const attempted = await attemptedBy(manager, caller, rounds);
    const isSeen = ({ id, closesAt }: ContestEntity): boolean =>
      isSiteItself(caller, 'challenges') || closesAt <= now || attempted.has(id);
    const seen = await this.deals.getMany(
      caller,
      rounds.filter(isSeen).map(({ dealId }) => dealId),
    );
    const deals = new Map(seen.map((deal) => [deal.id, deal]));
    return rows.map((row) =>
      this.toChallenge(
        row,
        rounds
          .filter(({ challengeId }) => challengeId === row.id)
          .map((round) => toRound(round, isSeen(round) ? deals.get(round.dealId)! : null)),
        invitations.has(row.id),
      ),
    );
  }

  private toChallenge(row: ChallengeEntity, rounds: Round[], invited: boolean): Challenge {
    const { id, name, description, startsAt, endsAt, hints, entry } = row;
    const times = { startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() };
    return {
      id,
      name,
      description,
      ...times,
      status: statusOf(row, this.clock.now()),
      hints,
      entry,
      invited,
      rounds,
    };
  }

  private withStatus(status: Challenge['status']): FindOptionsWhere<ChallengeEntity> {
    const [past, future] = [LessThanOrEqual(this.clock.now()), MoreThan(this.clock.now())];
    return {
      upcoming: { startsAt: future },
      open: { startsAt: past, endsAt: future },
      ended: { endsAt: past },
    }[status];
  }
}

function shownOn({ site }: Caller): FindOptionsWhere<ChallengeEntity> {
  return { siteId: site.id, isDeleted: false };
}

function toRound({ round, variant }: ContestEntity, deal: Round['deal']): Round {
  return { number: round!, variant, deal };
}
