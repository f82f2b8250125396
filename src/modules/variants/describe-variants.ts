import { VARIANTS } from '../../core/families/open/index.js';
import { VARIANT_IDS } from '../../core/families/variants.js';
import { type Language, rulesText } from '../../core/messages/index.js';
import type { Variant } from './variants.dto.js';

export function describeVariants(language: Language): Variant[] {
  return VARIANT_IDS.map((id) => {
    const rules = VARIANTS[id];
    const { name, cells, build, direction, emptyColumn, runs, takeBack, foundationStart } = rules;
    const play = { cells, build, direction, emptyColumn, runs, takeBack };
    return {
      id,
      name,
      columns: rules.columnHeights.length,
      ...play,
      foundationStart,
      ...rulesText(language, rules),
    };
  });
}
