// What the win panel says of a result.
import type { DailySummary, Game } from '../../sdk/index.js';
import { formatDuration } from '../../common/format.js';
import type { MessageKey, Words } from '../../common/language.js';
import type { Contest } from '../contest/contest.js';
import { isAssisted } from '../state/dealer.js';

/** The moves as par, a puzzle's target and the leaderboard count them. */
export const countedMoves = (game: Game): number => game.rankedMoves ?? game.moveCount;

/** Against the puzzle's target, or else against par. */
export function againstPar({ say }: Words, game: Game, par: number | null | undefined): string | null {
  const count = countedMoves(game);
  if (game.puzzle)
    return say(game.puzzle.met ? 'puzzle.met' : 'puzzle.missed', { target: game.puzzle.target, count });
  if (par === undefined) return say('won.findingPar');
  if (par === null) return null;
  if (count > par) return say('won.overPar', { par, count: count - par });
  return say(count < par ? 'won.beatPar' : 'won.atPar', { par });
}

export function againstOthers({ say, language }: Words, game: Game, summary: DailySummary): string {
  const { started, won, medianMoves, medianSeconds, moves } = summary;
  const others = won - Number(game.daily?.ranked);
  if (others <= 0) return say('won.noOthers');
  const longer = moves.reduce((sum, row) => sum + (row.moves > countedMoves(game) ? row.players : 0), 0);
  const percent = Math.floor((100 * longer) / others);
  return [
    say('won.winners', { count: won, started }),
    say('won.typical', {
      moves: say('moveCount', { count: Math.round(medianMoves ?? 0) }),
      time: formatDuration(medianSeconds ?? 0, language),
    }),
    ...(percent > 0 ? [say('won.fewerMoves', { percent })] : []),
  ].join(' ');
}

/** Whether the win is on the leaderboard, and if not, why. */
export function rankVerdict(contest: Contest, game: Game): MessageKey {
  if (game.voided) return 'won.voided';
  if (contest.isForRank(game)) {
    if (!isAssisted(game)) return 'won.ranked';
    return game.hintCount > 0 ? 'won.assisted' : 'won.tooFast';
  }
  if (contest.isRunning(game)) return contest.isMember ? 'won.unranked' : 'won.guest';
  return game.daily ? 'won.late' : 'won.afterEnd';
}
