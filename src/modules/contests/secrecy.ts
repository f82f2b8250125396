import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ArrayOverlap, type EntityManager, In, MoreThan } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { DealRestrictions, type DealUse, type Restriction } from '../deals/deal-restrictions.js';
import type { DealRow } from '../deals/deals.dto.js';
import { VARIANTS } from '../../core/families/variants.js';
import { Clock } from '../../platform/clock.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { dayIn } from '../sites/calendar.js';
import { AttemptEntity, ContestEntity } from './contest.entity.js';
import { isSameDeal, layoutMarks } from './layout-marks.js';

type Limits = Pick<Restriction, 'withheld' | 'isHidden'>;

const EVERYTHING: readonly DealUse[] = ['board', 'analysis', 'solution', 'play'];
const HIDDEN: Limits = { withheld: EVERYTHING, isHidden: true };
const allBut = (...allowed: DealUse[]): Limits => ({
  withheld: EVERYTHING.filter((use) => !allowed.includes(use)),
  isHidden: false,
});

/** A secret key that comes with a token acts for that player, and sees only what they may. */
export function isSiteItself({ hasSecretKey, player }: Caller): boolean {
  return hasSecretKey && !player;
}

/** Decides what is withheld of a contest's deal, and of any copy of it, until the contest closes. */
@Injectable()
export class Secrecy implements OnModuleInit {
  constructor(
    private readonly restrictions: DealRestrictions,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.restrictions.add((tx, caller, deals) => this.restrict(tx, caller, deals));
  }

  private async restrict(
    tx: EntityManager,
    caller: Caller,
    deals: readonly DealRow[],
  ): Promise<Restriction[]> {
    const marks = deals.map(({ variant, state }) => layoutMarks(VARIANTS[variant].view(state)));
    const unclosed = { isSecret: true, closesAt: MoreThan(this.clock.now()) };
    const contests = await tx.findBy(ContestEntity, [
      { ...unclosed, dealId: In(deals.map(({ id }) => id)) },
      { ...unclosed, layoutMarks: ArrayOverlap(marks.flat()) },
    ]);
    const attempted = await attemptedBy(tx, caller, contests);
    return deals.flatMap(({ id }, index) =>
      contests
        .filter((contest) => contest.dealId === id || isSameDeal(marks[index], contest.layoutMarks))
        .map((contest) => ({
          dealId: id,
          ...this.limits(caller, contest, contest.dealId === id && attempted.has(contest.id)),
          refusal: () => refusalFor(contest),
        })),
    );
  }

  private limits(caller: Caller, { siteId, date }: ContestEntity, hasAttempted: boolean): Limits {
    if (siteId !== null && siteId !== caller.site.id) return HIDDEN;
    if (siteId !== null && isSiteItself(caller)) return allBut('board', 'analysis', 'solution');
    if (date === null) return hasAttempted ? allBut('board') : allBut();
    return date > dayIn(caller.site.timeZone, this.clock.now()).date ? HIDDEN : allBut('board', 'analysis');
  }
}

/** The ids of those rounds among `contests` that the caller has a game of. */
export async function attemptedBy(
  tx: EntityManager,
  { player }: Caller,
  contests: readonly ContestEntity[],
): Promise<Set<string>> {
  const ids = contests.filter(({ date }) => date === null).map(({ id }) => id);
  if (!player || ids.length === 0) return new Set();
  const attempts = await tx.findBy(AttemptEntity, { playerId: player.id, contestId: In(ids) });
  return new Set(attempts.map(({ contestId }) => contestId));
}

function refusalFor({ date }: ContestEntity): ApiError {
  return date === null
    ? new ApiError(
        'CHALLENGE_IN_PROGRESS',
        "This board is a round of a challenge that has not ended. Until then, play it through the round's route.",
      )
    : new ApiError(
        'DAILY_IN_PROGRESS',
        'This is a daily board whose date is still today somewhere. Until then, play it through the daily route.',
      );
}
