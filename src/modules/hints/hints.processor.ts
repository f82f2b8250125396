import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Guess } from '../deals/undecided-position.entity.js';
import { UndecidedPositions } from '../deals/undecided-positions.js';
import type { Move } from '../../core/cards/move.js';
import { stateAfter, statesBetween } from '../../core/coach/steps.js';
import type { Family, State } from '../../core/families/family.js';
import { VARIANTS } from '../../core/families/variants.js';
import { lockGame } from '../games/game-store.js';
import { toSteps } from '../games/move-log.js';
import type { Outcome, RunningJob } from '../jobs/job.js';
import { Jobs } from '../jobs/jobs.js';
import { type Finding, fromAdvice, guessing, type Knowledge, knownRescue, recall } from './findings.js';
import { HintEntity } from './hint.entity.js';
import { HINT_JOB, type HintPayload, type Question } from './hint.job.js';
import { HintStore } from './hint-store.js';
import { translateMoves } from '../../core/coach/known-line.js';

/** Enough for a best guess, where a full search has just failed to decide the position. */
const GUESS_POSITIONS = 20_000;

interface Result {
  finding: Finding;
  /** Stores what a search learnt, for every game. */
  remember?: Outcome;
}

/** Answers the hints that need a job. */
@Injectable()
export class HintsProcessor implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly store: HintStore,
    private readonly undecided: UndecidedPositions,
  ) {}

  onModuleInit(): void {
    this.jobs.handle(HINT_JOB, {
      run: (payload, job) => this.answer(payload, job),
      onStatus: (tx, { hintId }, status) => tx.update(HintEntity, { id: hintId }, { status }),
    });
  }

  private async answer({ hintId, question, played }: HintPayload, job: RunningJob): Promise<Outcome | void> {
    const [record, undecided] = await Promise.all([
      this.store.recordOfHint(this.db.manager, hintId, question),
      this.undecided.find(this.db.manager, question),
    ]);
    // The player has been deleted.
    if (!record) return;
    const hint = record.hint!;

    // While this job waited, another may have found the answer.
    const recalled = recall(question, record);
    const { finding, remember }: Result = recalled
      ? { finding: recalled }
      : await this.search(question, toSteps(played), record, undecided, job);

    return async (tx) => {
      const game = await lockGame(tx, hint.gameId);
      if (game) await this.store.saveAnswer(tx, game, hint, question, finding);
      await remember?.(tx);
    };
  }

  private async search(
    question: Question,
    steps: Move[][],
    { start, lines, isPositionLost }: Knowledge,
    undecided: { guess: Guess | null } | null,
    job: RunningJob,
  ): Promise<Result> {
    const { variant, state } = question;
    const rules = VARIANTS[variant];
    const states = statesBetween(rules, start, steps);
    const onlyGuess = undecided !== null && !isPositionLost;
    const guess = onlyGuess && usableGuess(rules, undecided.guess, states);
    if (guess) return { finding: guessing(question, guess) };

    const known = knownRescue(rules, states, lines);
    const advice = await job.search('advise', {
      variant,
      start,
      steps,
      winnableAtPly: known?.ply,
      isLost: isPositionLost,
      positions: onlyGuess ? GUESS_POSITIONS : undefined,
    });
    const { verdict, moves, bestMove } = advice;
    const remember: Outcome = async (tx) => {
      if (verdict !== 'unknown') await this.store.saveProof(tx, question, moves);
      else if (!onlyGuess) await this.undecided.record(tx, question, bestMove && { state, move: bestMove });
    };
    return { finding: fromAdvice(question, advice, states, known), remember };
  }
}

/** Another game's guess, unless it would take this one back to where it has been. */
function usableGuess(rules: Family, guess: Guess | null, states: readonly State[]): Move | null {
  if (!guess) return null;
  const state = states.at(-1)!;
  const [move] = translateMoves(rules.view(guess.state), rules.view(state), [guess.move]);
  const next = rules.positionKey(stateAfter(rules, state, [move]));
  return states.some((earlier) => rules.positionKey(earlier) === next) ? null : move;
}
