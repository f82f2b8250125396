export const VERDICTS = ['winnable', 'unwinnable', 'unknown'] as const;
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export type Verdict = (typeof VERDICTS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];
