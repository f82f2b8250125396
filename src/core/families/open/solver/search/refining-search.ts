import type { Rules } from '../../engine.js';
import type { Hop } from '../codes.js';
import { BestFirstSearch } from './best-first.js';
import type { Layout } from './layout.js';
import type { Memory } from '../../../../search/memory.js';
import { PILE } from './pile.js';
import type { Weights } from './weights.js';
import type { Progress, Search } from '../../../../search/search.js';
import { impatient } from './weights.js';

const { NO_RANKS, onlyRank } = PILE;

/**
 * Decides a board while telling apart as few suits as it can. A round is a suit-blind search, which goes on as a
 * relaxed one if it runs out. Should that win, it has pretended about some card, and the next round tracks the suits
 * of that card's rank. With every rank tracked it is the exact search, so the rounds come to an end.
 */
export class RefiningSearch implements Search<Hop[]> {
  readonly provesWins = true;
  readonly provesLosses = true;

  private tracked = NO_RANKS;
  private round: BestFirstSearch;
  private earlierPositions = 0;
  /** The best real line of the last round that ran out. */
  private promising: Hop[] = [];

  static isSoundFor(rules: Rules): boolean {
    return BestFirstSearch.isSoundFor(rules);
  }

  constructor(
    private readonly layout: Layout,
    private readonly weights: Weights,
    private readonly memory: Memory,
  ) {
    this.round = this.startRound();
  }

  get positions(): number {
    return this.earlierPositions + this.round.positions;
  }

  advance(positions: number): Progress {
    const pauseAt = this.positions + positions;
    for (;;) {
      const { round } = this;
      const progress = round.advance(pauseAt - this.positions);
      if (progress === 'exhausted' && !round.provesLosses) {
        this.promising = round.line();
        round.relax();
      } else if (progress === 'won' && !round.provesWins) {
        this.tracked |= onlyRank(round.pretendedRank());
        this.earlierPositions += round.positions;
        round.release();
        this.round = this.startRound();
      } else return progress;
    }
  }

  line(): Hop[] {
    return this.round.provesWins ? this.round.line() : this.promising;
  }

  release(): void {
    this.round.release();
  }

  private startRound(): BestFirstSearch {
    const { layout, tracked, memory } = this;
    const weights = tracked === NO_RANKS ? this.weights : impatient(this.weights);
    return new BestFirstSearch(layout, { mode: 'suit-blind', weights, tracked, moves: 'digs' }, memory);
  }
}
