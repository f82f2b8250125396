import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Any, ArrayOverlap, type EntityManager, In, MoreThan } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { type Caller, isSiteItself } from '../access/caller.js';
import { DEAL_USES, DealRestrictions, type DealUse, type Restriction } from '../deals/deal-restrictions.js';
import { type DealRow, toDeal } from '../deals/deals.dto.js';
import { Pars } from '../deals/pars.js';
import { dayIn } from '../sites/calendar.js';
import type { Scope } from '../sites/restricted-keys.dto.js';
import { SitesService } from '../sites/sites.service.js';
import { AttemptEntity, ContestEntity } from './contest.entity.js';
import { isSameDeal, layoutMarks } from './layout-marks.js';

type Limits = Pick<Restriction, 'withheld' | 'isHidden'>;

const OPEN: Limits = { withheld: [], isHidden: false };
const HIDDEN: Limits = { withheld: DEAL_USES, isHidden: true };
const allBut = (...allowed: DealUse[]): Limits => ({
  withheld: DEAL_USES.filter((use) => !allowed.includes(use)),
  isHidden: false,
});

/** How a caller stands to one deal of a contest. */
interface Relation {
  isCopy: boolean;
  /** Whether the contest is their site's, or their site has one on the very same deal. */
  isHeldAtHome: boolean;
  hasAttempted: boolean;
}

/** Decides what is withheld of a contest's deal, and of any copy of it, until the contest ends. */
@Injectable()
export class Secrecy implements OnModuleInit {
  constructor(
    private readonly restrictions: DealRestrictions,
    private readonly pars: Pars,
    private readonly sites: SitesService,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.restrictions.add((tx, caller, deals) => this.restrict(tx, caller, deals));
    this.pars.holdWinsOf((tx, dealIds) => this.stillContested(tx, dealIds));
  }

  /** Public deals count too: their solution would show a player's line to those who compete with them. */
  private async stillContested(tx: EntityManager, dealIds: string[]): Promise<string[]> {
    const unclosed = await tx.findBy(ContestEntity, {
      dealId: Any(dealIds),
      closesAt: MoreThan(this.clock.now()),
    });
    const contested: string[] = [];
    for (const contest of unclosed)
      if (!this.hasEnded(contest, await this.todayAtSiteOf(tx, contest))) contested.push(contest.dealId);
    return contested;
  }

  private async todayAtSiteOf(tx: EntityManager, { siteId }: ContestEntity): Promise<string> {
    return dayIn((await this.sites.get(siteId, tx)).timeZone, this.clock.now()).date;
  }

  private hasEnded({ date, closesAt }: ContestEntity, today: string): boolean {
    return date === null ? closesAt <= this.clock.now() : date < today;
  }

  private async restrict(
    tx: EntityManager,
    caller: Caller,
    deals: readonly DealRow[],
  ): Promise<Restriction[]> {
    // A site's own shuffle is no copy of anything.
    const marks = deals.map((deal) => (deal.siteId === null ? layoutMarks(toDeal(deal).board) : []));
    const dealId = In(deals.map(({ id }) => id));
    const unclosed = { isSecret: true, closesAt: MoreThan(this.clock.now()) };
    const contests = await tx.findBy(ContestEntity, [
      { isSecret: true, dealId, siteId: caller.site.id },
      { ...unclosed, dealId },
      { ...unclosed, layoutMarks: ArrayOverlap(marks.flat()) },
    ]);
    const attempted = await attemptedBy(tx, caller, contests);
    const atHome = contests.filter(({ siteId }) => siteId === caller.site.id);

    const restrictions: Restriction[] = [];
    for (const contest of contests) {
      const today = await this.todayAtSiteOf(tx, contest);
      const isHeldAtHome = atHome.some((own) => own.dealId === contest.dealId);
      for (const [index, { id }] of deals.entries()) {
        const isCopy = contest.dealId !== id;
        if (isCopy && !isSameDeal(marks[index], contest.layoutMarks)) continue;
        const relation = { isCopy, isHeldAtHome, hasAttempted: attempted.has(contest.id) };
        const limits = this.limits(caller, contest, today, relation);
        restrictions.push({ dealId: id, ...limits, refusal: () => refusalFor(contest) });
      }
    }
    return restrictions;
  }

  /** `today` is the date at the contest's site. */
  private limits(
    caller: Caller,
    contest: ContestEntity,
    today: string,
    { isCopy, isHeldAtHome, hasAttempted }: Relation,
  ): Limits {
    const { siteId, date } = contest;
    if (this.hasEnded(contest, today)) return OPEN;
    if (siteId === caller.site.id && isSiteItself(caller, ...scopesThatSee(date, today)))
      return allBut('board', 'analysis', 'solution', 'review');
    if (!isHeldAtHome) return HIDDEN;
    if (date === null) return hasAttempted && !isCopy ? allBut('board') : allBut();
    if (date > today) return HIDDEN;
    // The analyses of a board's later positions would say which moves keep it winnable.
    return isCopy ? allBut('board') : allBut('board', 'analysis');
  }
}

/** A moderator replays games beside the solver's line. They learn the id of a round's deal only from a game of it. */
function scopesThatSee(date: string | null, today: string): Scope[] {
  if (date === null) return ['challenges', 'moderation'];
  return date > today ? ['schedule'] : ['schedule', 'moderation'];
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
        "This is a site's daily board, and its date has not ended there. Until then, play it through the daily route.",
      );
}
