import type { Board, Game, Move, PlayedMove } from '../../sdk/index.js';
import type { Review as Findings } from '../../sdk/index.js';
import type { Rules } from '../state/rules.js';

const PLAYBACK_STEP_MS = 900;

/** One of a player's moves, with those that the game then made by itself. */
interface Turn {
  move: Move;
  automatic: Move[];
  after: Board;
}

/** Moves that reach a position from the deal, and the setting to play them under. */
export interface Replay {
  moves: Move[];
  autoHome: boolean;
}

function turnsOf(rules: Rules, start: Board, moves: readonly PlayedMove[]): Turn[] {
  const turns: Turn[] = [];
  let board = start;
  for (const move of moves) {
    board = rules.boardAfter(board, move);
    const last = turns.at(-1);
    if (!move.automatic) turns.push({ move, automatic: [], after: board });
    else if (last) Object.assign(last, { automatic: [...last.automatic, move], after: board });
  }
  return turns;
}

/** A game being stepped through, along the player's own line or the best one. */
export class Review {
  /** Until a game is won they count as a hint, and so are only `offered`. */
  findings: Findings | 'offered' | 'pending' | 'withheld' | 'unavailable' = 'offered';
  /** How many cards auto complete plays at the end of the best line. */
  cardsLeftOut = 0;
  line: 'own' | 'best' = 'own';
  /** How many of the line's moves have been played on the board that is shown. */
  position = 0;
  isPlaying = false;
  private readonly lines: Record<Review['line'], Turn[]>;
  private playback: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly game: Game,
    readonly rules: Rules,
    private readonly start: Board,
    moves: readonly PlayedMove[],
    private readonly changed: () => void,
  ) {
    this.lines = { own: turnsOf(rules, start, moves), best: [] };
  }

  get proved(): Findings | null {
    return typeof this.findings === 'string' ? null : this.findings;
  }

  get length(): number {
    return this.lines[this.line].length;
  }

  get board(): Board {
    return this.lines[this.line][this.position - 1]?.after ?? this.start;
  }

  /** The move that the line makes from the board that is shown. */
  get nextMove(): Move | undefined {
    return this.lines[this.line][this.position]?.move;
  }

  /** Set where `nextMove` is the one that lost the game. */
  get betterMove(): Move | undefined {
    const isAtLoss = this.line === 'own' && this.proved?.losingPly === this.position + 1;
    return (isAtLoss && this.proved?.better) || undefined;
  }

  /** Auto home may have been switched during the game. Its moves are then replayed as the player's. */
  get replay(): Replay {
    const turns = this.lines[this.line].slice(0, this.position);
    const autoHome = turns.every(
      ({ move, after }) => move.from === 'foundation' || this.rules.isSettled(after),
    );
    const moves = turns.flatMap(({ move, automatic }) => (autoHome ? [move] : [move, ...automatic]));
    return { autoHome, moves };
  }

  learn(findings: Review['findings']): void {
    this.findings = findings;
    const { start, rules, game, proved } = this;
    if (proved?.bestLine) {
      const { moves, completion } = rules.playBestLine(start, proved, game.settings.autoHome);
      this.lines.best = turnsOf(rules, start, [...moves, ...completion]);
      this.cardsLeftOut = completion.filter(({ to }) => to === 'foundation').length;
    }
    // A player who has begun to step through is left where they are.
    if (this.position === 0 && !this.isPlaying) this.showLoss();
    else this.changed();
  }

  showLoss(): void {
    this.line = 'own';
    this.goTo((this.proved?.losingPly ?? 1) - 1);
  }

  watchBest(): void {
    this.line = 'best';
    this.position = 0;
    this.play();
  }

  goTo(position: number): void {
    this.stop();
    this.position = Math.max(0, Math.min(position, this.length));
    this.changed();
  }

  play(): void {
    this.stop();
    if (this.position === this.length) this.position = 0;
    this.isPlaying = true;
    this.playback = setTimeout(() => {
      this.position++;
      if (this.position < this.length) this.play();
      else this.goTo(this.length);
    }, PLAYBACK_STEP_MS);
    this.changed();
  }

  stop(): void {
    clearTimeout(this.playback);
    this.isPlaying = false;
  }
}
