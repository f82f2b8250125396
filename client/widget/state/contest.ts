import type { Board, CallOptions, Game, VariantId } from '../../sdk/index.js';
import type { Found } from './dealer.js';
import type { Panel, Standing } from './state.js';

/** The daily board or a challenge: games that are started on request, once each, for a leaderboard. */
export interface Contest {
  /** The variant and cards to show behind the panel while there is no game. */
  readonly preview: { variant?: VariantId; board?: Board };
  readonly allowsHints: boolean;
  /** The game to carry on with, or the screen to show instead. */
  open(options: CallOptions): Promise<Found | Panel>;
  /** `round` is for a challenge. */
  start(options: CallOptions, round: number): Promise<Game>;
  /** Whether a win of this game, or of one started now, counts or has counted on the leaderboard. */
  isForRank(game: Game | null): boolean;
  /** Whether the clock has passed a moment after which `open` would give something else. */
  isOutdated(): boolean;
  standing(game: Game, options: CallOptions): Promise<Standing | null>;
}
