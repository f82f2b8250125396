import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Caller } from '../access/caller.js';
import type { ApiError } from '../../platform/errors/api-error.js';
import type { DealRow } from './deals.dto.js';

/** `board` is seeing the layout, and `play` is starting an ordinary game of it. */
export type DealUse = 'board' | 'analysis' | 'solution' | 'play';

/** What one caller may not do with one deal, for now. */
export interface Restriction {
  dealId: string;
  withheld: readonly DealUse[];
  /** Whether a request by the deal's id is told that there is no such deal. */
  isHidden: boolean;
  refusal(): ApiError;
}

type Source = (tx: EntityManager, caller: Caller, deals: readonly DealRow[]) => Promise<Restriction[]>;

/** Lets a module above this one reserve deals, and decide who may do what with them. */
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
    const restrictions: Restriction[] = [];
    if (unnumbered.length === 0) return restrictions;
    for (const source of this.sources) restrictions.push(...(await source(tx, caller, unnumbered)));
    return restrictions;
  }
}

export function withholding(
  restrictions: readonly Restriction[],
  { id }: Pick<DealRow, 'id'>,
  use: DealUse,
): Restriction | undefined {
  return restrictions.find(({ dealId, withheld }) => dealId === id && withheld.includes(use));
}
