import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { VARIANTS } from '../../core/families/variants.js';
import { ApiError } from '../../platform/errors/api-error.js';
import { type Caller, isSiteItself } from '../access/caller.js';
import type { DealRow } from './deals.dto.js';

/**
 * `board` is seeing what lies face up, and `solution` the winning line and every card. `play` is starting an ordinary
 * game of it, and `review` asking for a game's review.
 */
export const DEAL_USES = ['board', 'analysis', 'solution', 'play', 'review'] as const;
export type DealUse = (typeof DEAL_USES)[number];

/** The restricted keys that may make deals, and those that may read a solution. */
export const DEALING = { scopes: ['schedule', 'challenges'] } as const;
export const SOLUTIONS = { scopes: [...DEALING.scopes, 'moderation'] } as const;

/** What one caller may not do with one deal, for now. */
export interface Restriction {
  dealId: string;
  withheld: readonly DealUse[];
  /** Whether a request by the deal's id is told that there is no such deal. */
  isHidden: boolean;
  refusal(): ApiError;
}

/** Gives a restriction for each reservation of a deal. One that has ended withholds nothing. */
type Source = (tx: EntityManager, caller: Caller, deals: readonly DealRow[]) => Promise<Restriction[]>;

/** Decides who may do what with a deal. It keeps face-down cards secret, and lets a module above reserve deals. */
@Injectable()
export class DealRestrictions {
  private readonly sources: Source[] = [];

  /** Call it in `onModuleInit`. */
  add(source: Source): void {
    this.sources.push(source);
  }

  /** Anybody can deal a numbered deal for themselves, so it is never restricted and costs no query. */
  async on(tx: EntityManager, caller: Caller, deals: readonly DealRow[]): Promise<Restriction[]> {
    const unnumbered = deals.filter(({ number }) => number === null);
    if (unnumbered.length === 0) return [];
    const reservations: Restriction[] = [];
    for (const source of this.sources) reservations.push(...(await source(tx, caller, unnumbered)));
    const faceDown = isSiteItself(caller, ...SOLUTIONS.scopes)
      ? []
      : unnumbered.filter((deal) => hasSecrets(deal, reservations));
    // The first that applies is the one that the caller hears of.
    return [...faceDown.map(cardsHidden), ...reservations].sort(
      (a, b) => Number(b.isHidden) - Number(a.isHidden),
    );
  }
}

export function withholding(
  restrictions: readonly Restriction[],
  { id }: Pick<DealRow, 'id'>,
  use: DealUse,
): Restriction | undefined {
  return restrictions.find(({ dealId, withheld }) => dealId === id && withheld.includes(use));
}

/** A secret shuffle keeps its face-down cards for ever, unless it was dealt for a reservation that has ended. */
function hasSecrets({ id, variant, siteId }: DealRow, reservations: readonly Restriction[]): boolean {
  const own = reservations.filter(({ dealId }) => dealId === id);
  const isOver = own.length > 0 && own.every(({ withheld }) => withheld.length === 0);
  return VARIANTS[variant].hidesCards && siteId !== null && !isOver;
}

function cardsHidden({ id }: DealRow): Restriction {
  const detail =
    "This deal is a secret shuffle, and its solution would show the hidden cards. The site's secret key may read it.";
  return {
    dealId: id,
    withheld: ['solution'],
    isHidden: false,
    refusal: () => new ApiError('CARDS_HIDDEN', detail),
  };
}
