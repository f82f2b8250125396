import type { Family } from './family.js';
import { GOLF_VARIANTS } from './golf/index.js';
import { KLONDIKE_VARIANTS } from './klondike/index.js';
import { OPEN_VARIANTS } from './open/index.js';
import { PYRAMID_VARIANTS } from './pyramid/index.js';
import { SPIDER_VARIANTS } from './spider/index.js';

const RULES = {
  ...OPEN_VARIANTS,
  ...KLONDIKE_VARIANTS,
  ...SPIDER_VARIANTS,
  ...PYRAMID_VARIANTS,
  ...GOLF_VARIANTS,
} satisfies Record<string, Family<unknown>>;

export type VariantId = keyof typeof RULES;

export const VARIANT_IDS = Object.keys(RULES) as readonly VariantId[];

/** From here on a state is opaque: it only goes back to the variant that it came from. */
export const VARIANTS = RULES as Record<VariantId, Family<unknown>> as Readonly<Record<VariantId, Family>>;

export function isVariantId(id: string): id is VariantId {
  return Object.hasOwn(RULES, id);
}
