// Deals from 1 on have reference verdicts. The others are kept apart, so that no figure comes from a tuned deal.
import { Option } from 'commander';
import { parseCount } from '../../src/cli/solve-options.js';
import { VARIANT_IDS, type VariantId } from '../../src/core/families/open/engine.js';

/** Weights and difficulty thresholds are fitted from here on. */
export const FIRST_TUNING_DEAL = 100_001;

/** Figures are measured from here on. */
export const FIRST_MEASURED_DEAL = 1_000_001;

export const COMPARED_VARIANTS: readonly VariantId[] = [
  'streets-and-alleys',
  'beleaguered-castle',
  'stronghold',
  'penelopes-web',
  'freecell',
  'bakers-game',
  'forecell',
  'eight-off',
  'seahaven-towers',
  'somerset',
  'bakers-dozen',
  'fortress',
];

export function variantsOption(
  defaults: readonly string[],
  choices: readonly string[] = VARIANT_IDS,
): Option {
  return new Option('--variants <ids...>', 'which variants to run').choices(choices).default(defaults);
}

export function countOption(flags: string, description: string, defaultCount: number): Option {
  return new Option(flags, description).argParser(parseCount).default(defaultCount);
}

export function dealNumbers(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}
