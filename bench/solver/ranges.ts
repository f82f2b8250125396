// Deals from 1 on have reference verdicts. The others are kept apart, so that no figure comes from a tuned deal.
import { Option } from 'commander';
import { parseCount } from '../../src/cli/solve-options.js';
import { VARIANT_IDS } from '../../src/core/families/variants.js';

/** Weights and difficulty thresholds are fitted from here on. */
export const FIRST_TUNING_DEAL = 100_001;

/** Figures are measured from here on. */
export const FIRST_MEASURED_DEAL = 1_000_001;

export function variantsOption(): Option {
  return new Option('--variants <ids...>', 'which variants to run').choices(VARIANT_IDS).default(VARIANT_IDS);
}

export function countOption(flags: string, description: string, defaultCount: number): Option {
  return new Option(flags, description).argParser(parseCount).default(defaultCount);
}

export function dealNumbers(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}
