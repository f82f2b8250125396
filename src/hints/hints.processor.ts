import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { boardsAlong } from '../analysis/known-line.js';
import { type Outcome, SolverJobs } from '../analysis/solver-jobs.js';
import { SolverPool } from '../analysis/solver-pool.js';
import type { Move } from '../engine/index.js';
import { lockGame } from '../games/game-store.js';
import { Clock } from '../platform/clock.js';
import { type Finding, fromAdvice, knownRescue, type Question, recall } from './findings.js';
import { type Dossier, readDossier, saveAnswer, saveProof } from './hint-store.js';
import type { Hint } from './hints.dto.js';

/** A copy of the game as it was asked about: the player may have moved on by the time the job runs. */
export interface HintJob {
  hint: Hint;
  question: Question;
  played: Move[];
}

@Injectable()
export class HintsProcessor implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: SolverJobs,
    private readonly solver: SolverPool,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.jobs.process<HintJob>('hint', {
      status: { table: 'hints', column: 'status' },
      run: (_, job) => this.answer(job),
    });
  }

  private async answer(job: HintJob): Promise<Outcome> {
    const { hint, question } = job;
    const dossier = await readDossier(this.db.manager, hint, question);
    // No dossier means that the player was deleted. While the job waited, another may have found the answer.
    if (!dossier) return async () => {};
    const recalled = recall(question, dossier);
    const finding = recalled ?? (await this.search(job, dossier));
    const { verdict } = finding.answer;

    return async (tx) => {
      if (!(await lockGame(tx, hint.gameId))) return;
      const now = this.clock.now();
      await saveAnswer(tx, hint, question, finding, now);
      if (recalled || verdict === 'unknown') return;
      await saveProof(tx, question, verdict === 'winnable' ? finding.line!.moves : null, now);
    };
  }

  private async search({ question, played }: HintJob, { start, lines }: Dossier): Promise<Finding> {
    const history = boardsAlong({ board: start, moves: played });
    const known = knownRescue(history, lines);
    const input = { variant: question.variant, start, played, winnableAtPly: known?.ply };
    return fromAdvice(question, await this.solver.run('advise', input, 'hint'), history, known);
  }
}
