export const EMPTY_COLUMN_RULES = ['any', 'king'] as const;
export const FOUNDATION_STARTS = ['empty', 'aces', 'playable'] as const;

/** Everything that tells one variant's play from another's. */
export interface Rules {
  readonly cells: number;
  readonly emptyColumn: (typeof EMPTY_COLUMN_RULES)[number];
  /** Whether a run moves as one move. */
  readonly runs: boolean;
  /** Whether a foundation's top card may return to a column. */
  readonly takeBack: boolean;
  /** `playable` starts with the Aces and adds every card that fits as it is dealt. */
  readonly foundationStart: (typeof FOUNDATION_STARTS)[number];
}

const STREETS: Rules = {
  cells: 0,
  emptyColumn: 'any',
  runs: true,
  takeBack: false,
  foundationStart: 'empty',
};

const TABLE = {
  'streets-and-alleys': { ...STREETS, name: 'Streets and Alleys' },
  'penelopes-web': { ...STREETS, name: "Penelope's Web", emptyColumn: 'king', runs: false, takeBack: true },
  'beleaguered-castle': { ...STREETS, name: 'Beleaguered Castle', foundationStart: 'aces' },
  stronghold: { ...STREETS, name: 'Stronghold', cells: 1 },
  fastness: { ...STREETS, name: 'Fastness', cells: 2 },
  siegecraft: { ...STREETS, name: 'Siegecraft', cells: 1, foundationStart: 'aces' },
  citadel: { ...STREETS, name: 'Citadel', foundationStart: 'playable' },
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

export function isVariantId(id: string): id is VariantId {
  return Object.hasOwn(TABLE, id);
}
