// A game that is an attempt at a contest carries that contest's label, so that showing it needs no second read.
// This file is the whole of what `games` knows about labels: how they appear in the API.
import type { GameEntity } from './game.entity.js';
import type { Game, GameFilter } from './games.dto.js';

export type ContestLabel = Pick<GameEntity, 'contest' | 'round'>;

const [DAILY, CHALLENGE] = ['daily:', 'challenge:'];

export const dailyLabel = (date: string): string => DAILY + date;
export const challengeLabel = (id: string): string => CHALLENGE + id;

export function dailyDateOf({ contest }: Pick<GameEntity, 'contest'>): string | null {
  return contest?.startsWith(DAILY) ? contest.slice(DAILY.length) : null;
}

/** The same in SQL, on a row of `games`. */
export const DAILY_DATE = `substring(contest FROM '^${DAILY}(.*)')`;

export function contestFields(game: GameEntity): Pick<Game, 'daily' | 'challenge'> {
  const { contest, round, assisted } = game;
  const ranked = game.ranked && !game.voided;
  const date = dailyDateOf(game);
  return {
    daily: date ? { date, ranked, assisted } : null,
    challenge: round ? { id: contest!.slice(CHALLENGE.length), round, ranked, assisted } : null,
  };
}

/** Each label that a listed game must have. */
export function labelsIn({ dailyDate, challengeId }: GameFilter): string[] {
  return [
    ...(dailyDate ? [dailyLabel(dailyDate)] : []),
    ...(challengeId ? [challengeLabel(challengeId)] : []),
  ];
}
