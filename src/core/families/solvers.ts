import { GOLF_SOLVERS } from './golf/solver/index.js';
import { KLONDIKE_SOLVERS } from './klondike/solver/index.js';
import { OPEN_SOLVERS } from './open/solver/index.js';
import { PYRAMID_SOLVERS } from './pyramid/solver/index.js';
import type { Solver } from './solver.js';
import { SPIDER_SOLVERS } from './spider/solver/index.js';
import type { VariantId } from './variants.js';

const BY_VARIANT: Record<VariantId, Solver<unknown>> = {
  ...OPEN_SOLVERS,
  ...KLONDIKE_SOLVERS,
  ...SPIDER_SOLVERS,
  ...PYRAMID_SOLVERS,
  ...GOLF_SOLVERS,
};

export const SOLVERS = BY_VARIANT as Readonly<Record<VariantId, Solver>>;
