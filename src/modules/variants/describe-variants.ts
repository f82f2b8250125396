import { VARIANT_IDS, VARIANTS } from '../../core/families/variants.js';
import { type Language, rulesText } from '../../core/messages/index.js';
import type { Variant } from './variants.dto.js';

export function describeVariants(language: Language): Variant[] {
  return VARIANT_IDS.map((id) => {
    const { name, family, piles, traits } = VARIANTS[id];
    return { id, name, family, piles: [...piles], ...traits, ...rulesText(language, id) };
  });
}
