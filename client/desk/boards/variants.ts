import type { Family } from '../../../src/core/families/family.js';
import { VARIANT_IDS, VARIANTS } from '../../../src/core/families/variants.js';
import type { VariantId } from '../../sdk/index.js';

export const rulesOf = (variant: VariantId): Family => VARIANTS[variant as keyof typeof VARIANTS];

export const gameName = (variant: VariantId): string => rulesOf(variant).name;

/** Whether every card shows, as a puzzle needs. */
export const isOpenGame = (variant: VariantId): boolean => rulesOf(variant).family === 'open';

/** For a select. */
export const GAME_OPTIONS = VARIANT_IDS.map((value) => ({ value, label: gameName(value) })).sort((a, b) =>
  a.label.localeCompare(b.label),
);
