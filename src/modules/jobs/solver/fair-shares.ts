import { SECOND } from '../../../platform/clock.js';

/** Time used counts for half after this long, so that a busy minute is soon forgotten. */
const HALF_LIFE = 10 * SECOND;

/** The parties that a search belongs to, widest first: its site, its address, its player. */
export type Parties = readonly string[];

/** Each name includes those before it, so that one address at two sites is two parties. */
export function partiesOf(names: readonly (string | null)[]): Parties {
  return names.map((_, level) => names.slice(0, level + 1).join(' '));
}

/** The widest level at which two searches belong to different parties, or -1. */
export function levelOfDifference(a: Parties, b: Parties): number {
  return a.findIndex((party, level) => party !== b[level]);
}

/** The solver time that each party has used lately, in this process. */
export class FairShares {
  private readonly used = new Map<string, number>();

  charge(parties: Parties, milliseconds: number): void {
    for (const party of parties) this.used.set(party, this.usedBy(party) + milliseconds);
  }

  age(milliseconds: number): void {
    const kept = 0.5 ** (milliseconds / HALF_LIFE);
    for (const [party, used] of this.used) {
      if (used * kept < 0.01) this.used.delete(party);
      else this.used.set(party, used * kept);
    }
  }

  /** Negative if `a` has used less than `b` where they differ, and so goes first. */
  compare(a: Parties, b: Parties): number {
    const level = levelOfDifference(a, b);
    return level < 0 ? 0 : this.usedBy(a[level]) - this.usedBy(b[level]);
  }

  private usedBy(party: string): number {
    return this.used.get(party) ?? 0;
  }
}
