// The arrays that the inner loops read. V8 compiles an access to a module's constant array to three instructions, and
// one to an array in a field to eight. So the searches share these, and each fills them whenever it takes a turn.
import { CODE_COUNT } from '../codes.js';
import type { Layout } from './layout.js';
import { PILE_MOVE } from './pile-move.js';
import { PILE } from './pile.js';

const MAX_PILES = PILE_MOVE.FOUNDATION;

/** Copies of the tables of the same names in `Layout`, `Kinds` and `RuleTables`. */
export const TABLES = {
  aloneOf: new Int32Array(CODE_COUNT),
  chainOf: new Uint8Array(CODE_COUNT),
  columnOf: new Uint8Array(CODE_COUNT),
  disorderUpTo: new Uint8Array(CODE_COUNT),
  exposedBy: new Uint8Array(PILE.SHAPE_COUNT),
  fitsFloor: new Uint8Array(CODE_COUNT),
  hostOf: new Uint8Array(CODE_COUNT),
  kindOf: new Uint8Array(CODE_COUNT),
  levelOf: new Uint8Array(CODE_COUNT),
  pileUnder: new Int32Array(CODE_COUNT),
  riderOf: new Uint8Array(CODE_COUNT),
};

/** The position being worked on: its columns, then its cells. */
export const CURRENT = {
  piles: new Int32Array(MAX_PILES),
  shapes: new Int32Array(MAX_PILES),
  /** By kind, the piles that end in it, a bit each. The empty ones are under 0. */
  endingIn: new Int32Array(CODE_COUNT),
};

let layoutInUse: Layout | null = null;

export function useLayout(layout: Layout): void {
  if (layout === layoutInUse) return;
  layoutInUse = layout;
  const { kinds, tables } = layout;
  TABLES.aloneOf.set(kinds.aloneOf);
  TABLES.chainOf.set(kinds.chainOf);
  TABLES.columnOf.set(layout.columnOf);
  TABLES.disorderUpTo.set(layout.disorderUpTo);
  TABLES.exposedBy.set(kinds.exposedBy);
  TABLES.fitsFloor.set(tables.fitsFloor);
  TABLES.hostOf.set(kinds.hostOf);
  TABLES.kindOf.set(kinds.kindOf);
  TABLES.levelOf.set(layout.levelOf);
  TABLES.pileUnder.set(layout.pileUnder);
  TABLES.riderOf.set(kinds.riderOf);
}
