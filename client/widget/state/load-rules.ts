import type { Family, FamilyId } from '../../../src/core/families/family.js';
import type { Variant } from '../../sdk/index.js';
import { loadLazy, OutdatedScript } from '../../common/lazy.js';
import type { Rules } from './rules.js';

type LoadFamily = (server: string) => Promise<Record<string, Family<unknown> | undefined>>;

const FAMILIES: Partial<Record<FamilyId, LoadFamily>> = {
  open: async (server) => (await loadLazy('open', server)).OPEN_VARIANTS,
  klondike: async (server) => (await loadLazy('klondike', server)).KLONDIKE_VARIANTS,
  spider: async (server) => (await loadLazy('spider', server)).SPIDER_VARIANTS,
  pyramid: async (server) => (await loadLazy('pyramid', server)).PYRAMID_VARIANTS,
  golf: async (server) => (await loadLazy('golf', server)).GOLF_VARIANTS,
};

/** Loads the variant's family, and no other. */
export async function loadRules({ id, family }: Variant, server: string): Promise<Rules> {
  const [{ Rules }, variants] = await Promise.all([loadLazy('playing', server), FAMILIES[family]?.(server)]);
  const engine = variants?.[id];
  if (!engine) throw new OutdatedScript(`This version of the widget does not have the rules of ${id}.`);
  return new Rules(engine);
}
