import type { Game } from '../../sdk/index.js';

export type Signal = NonNullable<Game['signals']>[number];

export const SIGNALS: Record<Signal, { name: string; meaning: string }> = {
  too_fast: { name: 'Too fast', meaning: 'Over five moves a second, for the whole game.' },
  batched: { name: 'Sent at once', meaning: 'Most moves arrived together, as a pasted answer does.' },
  even_pace: {
    name: 'Even pace',
    meaning: 'The moves came as regularly as from a timer, or over a very slow network.',
  },
  solver_line: { name: "Solver's moves", meaning: 'It is mostly an answer that our solver gives.' },
};

/** A win that was too fast ranks as assisted until the site reinstates it. */
export function isHeld({ daily, challenge, hintCount, voided }: Game): boolean {
  return Boolean((daily ?? challenge)?.assisted) && hintCount === 0 && !voided;
}
