import { Open } from '../../src/core/families/open/open.js';
import type { Rules } from '../../src/core/families/open/rules.js';
import { type VariantId, VARIANTS } from '../../src/core/families/variants.js';
import type { Verdict } from '../../src/core/search/verdict.js';

/** The same work for every solver. Time is processor time, which other load on the machine hardly changes. */
export interface Heat {
  variant: VariantId;
  numbers: number[];
  seconds: number;
}

export interface Attempt {
  verdict: Verdict;
  ms: number;
  /** Player moves until auto complete, where the line is known. */
  length: number | null;
  /** The peak so far of the process that made the attempt. */
  megabytes: number;
}

export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** An answer that came too late is no answer, and costs the whole limit. */
export function heldTo(seconds: number, attempt: Attempt): Attempt {
  const isInTime = attempt.verdict !== 'unknown' && attempt.ms <= seconds * 1000;
  return isInTime ? attempt : { ...attempt, verdict: 'unknown', ms: seconds * 1000, length: null };
}

/** Null for a game with a stock. */
export function openRulesOf(variant: VariantId): Rules | null {
  const family = VARIANTS[variant];
  return family instanceof Open ? family.rules : null;
}

/** Each solver's attempts at a heat, in the order of its deals. */
export interface Standings {
  heat: Heat;
  attempts: Record<string, Attempt[]>;
}
