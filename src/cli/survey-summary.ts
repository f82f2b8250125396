import type { VariantId } from '../core/families/variants.js';
import type { Verdict } from '../core/search/verdict.js';

export type Tally = Record<Verdict, number>;

export interface SurveySummary extends Tally {
  variant: VariantId;
  deals: number;
  /** The share proved winnable. */
  share: number;
  /** At 95%. Undecided deals count as lost at its low end and as won at its high end. */
  interval: [low: number, high: number];
}

const Z_95 = 1.959964;

export function summarise(variant: VariantId, tally: Tally): SurveySummary {
  const deals = tally.winnable + tally.unwinnable + tally.unknown;
  const [low] = wilsonInterval(tally.winnable, deals);
  const [, high] = wilsonInterval(tally.winnable + tally.unknown, deals);
  return { variant, deals, ...tally, share: tally.winnable / deals, interval: [low, high] };
}

export function describeSummary(summary: SurveySummary): string {
  const { variant, deals, winnable, unwinnable, unknown, share, interval } = summary;
  return [
    `${variant}: ${percent(share)} winnable (95% interval ${interval.map(percent).join(' to ')})`,
    `${deals} deals: ${winnable} winnable, ${unwinnable} unwinnable, ${unknown} undecided`,
  ].join('\n');
}

/** Wilson's score interval, which stays honest for shares near 0 or 1. */
function wilsonInterval(hits: number, trials: number): [low: number, high: number] {
  const zSquared = Z_95 ** 2;
  const centre = (hits + zSquared / 2) / (trials + zSquared);
  const reach = (Z_95 * Math.sqrt((hits * (trials - hits)) / trials + zSquared / 4)) / (trials + zSquared);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

function percent(share: number): string {
  return `${(share * 100).toFixed(2)}%`;
}
