import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { hasEnded } from '../analysis/analysis.dto.js';
import { SolverJobs, type Ticket } from '../analysis/solver-jobs.js';
import { refuseIfWon } from '../games/changes.js';
import { lockGame, ownedBy, withLog } from '../games/game-store.js';
import { readLog } from '../games/move-log.js';
import { Clock } from '../platform/clock.js';
import { notFound } from '../platform/errors/api-error.js';
import { type Caller, ownership, requirePlayer } from '../access/caller.js';
import { CallersService } from '../access/callers.service.js';
import { Idempotency } from '../access/idempotency.js';
import { recall } from './findings.js';
import { findHint, readDossier, saveAnswer, saveQuestion } from './hint-store.js';
import { type Hint, NO_ANSWER } from './hints.dto.js';
import type { HintJob } from './hints.processor.js';

@Injectable()
export class HintsService {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: SolverJobs,
    private readonly idempotency: Idempotency,
    private readonly callers: CallersService,
    private readonly clock: Clock,
  ) {}

  async request(caller: Caller, gameId: string, waitSeconds: number): Promise<Hint> {
    const { id: playerId } = requirePlayer(caller);
    const hint = await this.idempotency.once(caller, {
      request: ['requestHint', gameId],
      act: async (commit) => {
        const { ticket, ...asked } = await commit((tx) => this.ask(tx, caller, playerId, gameId));
        if (ticket) this.jobs.wake(ticket);
        return asked;
      },
      reread: (id) => this.read(caller, id),
    });
    return hasEnded(hint) || waitSeconds === 0 ? hint : this.get(caller, hint.id, waitSeconds);
  }

  get(caller: Caller, id: string, waitSeconds: number): Promise<Hint> {
    return this.jobs.waitFor(id, waitSeconds, () => this.read(caller, id));
  }

  async watch(caller: Caller, id: string): Promise<AsyncIterableIterator<Hint>> {
    await this.read(caller, id);
    return this.jobs.watch(id, async () => this.read(await this.callers.confirm(caller), id));
  }

  private async ask(
    tx: EntityManager,
    caller: Caller,
    playerId: string,
    gameId: string,
  ): Promise<Hint & { ticket?: Ticket }> {
    // Locked so that two tabs asking at once share one job, and the log read below is this version's.
    const game = ownedBy(playerId, await lockGame(tx, gameId));
    refuseIfWon(game);
    const { variant, board, moveCount, autoComplete } = game;
    const question = { variant, board, moveCount, autoComplete };
    const hint: Hint = {
      id: randomUUID(),
      gameId,
      gameVersion: game.version,
      status: 'queued',
      ...NO_ANSWER,
    };

    const dossier = (await readDossier(tx, hint, question))!;
    if (dossier.earlier) return dossier.earlier;
    const finding = recall(question, dossier);
    if (finding) return saveAnswer(tx, hint, question, finding, this.clock.now());

    await saveQuestion(tx, hint, this.clock.now());
    const job: HintJob = { hint, question, played: readLog(await withLog(tx, game), 0, game.lineLength) };
    return { ...hint, ticket: await this.jobs.add(tx, caller, 'hint', hint.id, job) };
  }

  private async read(caller: Caller, id: string): Promise<Hint> {
    const hint = await findHint(this.db.manager, ownership(caller), id);
    if (!hint) throw notFound('hint');
    return hint;
  }
}
