/** A move as a number: the indexes of its two columns, and how many cards it takes. */
export type Step = number;

export const DEAL_STEP: Step = 0;

export const stepOf = (from: number, to: number, count: number): Step => (from << 8) | (to << 4) | count;
export const fromOf = (step: Step): number => step >> 8;
export const toOf = (step: Step): number => (step >> 4) & 15;
export const countOf = (step: Step): number => step & 15;
