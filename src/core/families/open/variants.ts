import { Open } from './open.js';
import type { Rules } from './rules.js';

function evenColumns(count: number, height: number): number[] {
  return Array.from({ length: count }, () => height);
}

const STREETS: Rules = {
  columnHeights: [7, 7, 7, 7, 6, 6, 6, 6],
  cells: 0,
  build: 'any',
  direction: 'down',
  emptyColumn: 'any',
  runs: true,
  takeBack: false,
  foundationStart: 'empty',
  dealtInReverse: false,
  kingsSunk: false,
};
const CASTLE: Rules = { ...STREETS, columnHeights: evenColumns(8, 6), foundationStart: 'aces' };
const FREECELL: Rules = { ...STREETS, cells: 4, build: 'alternate' };
const FORECELL: Rules = { ...FREECELL, columnHeights: evenColumns(8, 6), emptyColumn: 'king' };

const TABLE = {
  'streets-and-alleys': { ...STREETS, name: 'Streets and Alleys' },
  'penelopes-web': { ...STREETS, name: "Penelope's Web", emptyColumn: 'king', runs: false, takeBack: true },
  'beleaguered-castle': { ...CASTLE, name: 'Beleaguered Castle' },
  stronghold: { ...STREETS, name: 'Stronghold', cells: 1 },
  fastness: { ...STREETS, name: 'Fastness', cells: 2 },
  siegecraft: { ...CASTLE, name: 'Siegecraft', cells: 1 },
  citadel: { ...CASTLE, name: 'Citadel', foundationStart: 'playable' },
  freecell: { ...FREECELL, name: 'FreeCell' },
  'bakers-game': { ...FREECELL, name: "Baker's Game", build: 'suit' },
  forecell: { ...FORECELL, name: 'ForeCell' },
  'eight-off': { ...FORECELL, name: 'Eight Off', cells: 8, build: 'suit' },
  'seahaven-towers': {
    ...FORECELL,
    name: 'Seahaven Towers',
    columnHeights: evenColumns(10, 5),
    build: 'suit',
  },
  'bakers-dozen': {
    ...STREETS,
    name: "Baker's Dozen",
    columnHeights: evenColumns(13, 4),
    emptyColumn: 'none',
    runs: false,
    dealtInReverse: true,
    kingsSunk: true,
  },
  somerset: {
    ...STREETS,
    name: 'Somerset',
    columnHeights: [1, 2, 3, 4, 5, 6, 7, 8, 8, 8],
    build: 'alternate',
    takeBack: true,
  },
  fortress: {
    ...STREETS,
    name: 'Fortress',
    columnHeights: [6, 6, 5, 5, 5, 5, 5, 5, 5, 5],
    build: 'suit',
    direction: 'both',
    runs: false,
  },
} as const satisfies Record<string, Rules & { name: string }>;

export type VariantId = keyof typeof TABLE;

export interface Variant extends Rules {
  readonly id: VariantId;
  readonly name: string;
}

export const VARIANT_IDS = Object.keys(TABLE) as readonly VariantId[];

export const VARIANTS = Object.fromEntries(VARIANT_IDS.map((id) => [id, { id, ...TABLE[id] }])) as Readonly<
  Record<VariantId, Variant>
>;

export const OPEN_VARIANTS = Object.fromEntries(
  VARIANT_IDS.map((id) => [id, new Open(TABLE[id].name, VARIANTS[id])]),
) as Readonly<Record<VariantId, Open>>;
