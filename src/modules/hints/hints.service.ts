import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type Caller, ownership, requirePlayer } from '../access/caller.js';
import { CallersService } from '../access/callers.service.js';
import { Idempotency } from '../access/idempotency.js';
import { keyOfPosition, UndecidedPositions } from '../deals/undecided-positions.js';
import { refuseIfWon } from '../games/changes.js';
import { lockGame, ownedBy, withLog } from '../games/game-store.js';
import { readLog } from '../games/move-log.js';
import { hasEnded } from '../jobs/jobs.dto.js';
import { Jobs } from '../jobs/jobs.js';
import { notFound } from '../../platform/errors/api-error.js';
import { Events } from '../../platform/events.js';
import { NO_ANSWER, recall } from './findings.js';
import { HINT_JOB, type Question } from './hint.job.js';
import { type HintRow, HintStore } from './hint-store.js';
import { type Hint, toHint } from './hints.dto.js';
import { HINT_REQUESTED } from './hints.events.js';

@Injectable()
export class HintsService {
  constructor(
    private readonly db: DataSource,
    private readonly jobs: Jobs,
    private readonly store: HintStore,
    private readonly undecided: UndecidedPositions,
    private readonly idempotency: Idempotency,
    private readonly callers: CallersService,
    private readonly events: Events,
  ) {}

  async request(caller: Caller, gameId: string, waitSeconds: number): Promise<Hint> {
    const hint = await this.idempotency.once(caller, {
      request: ['requestHint', gameId],
      act: async (commit) => {
        const row = await this.jobs.inTurn(caller, () => commit((tx) => this.ask(tx, caller, gameId)));
        return toHint(row, caller.language);
      },
      reread: (id) => this.read(caller, id),
    });
    return hasEnded(hint) || waitSeconds === 0 ? hint : this.get(caller, hint.id, waitSeconds);
  }

  get(caller: Caller, id: string, waitSeconds: number): Promise<Hint> {
    return this.jobs.waitFor(HINT_JOB, id, waitSeconds, () => this.read(caller, id), hasEnded);
  }

  async watch(caller: Caller, id: string): Promise<AsyncIterableIterator<Hint>> {
    await this.read(caller, id);
    return this.jobs.watch(
      HINT_JOB,
      id,
      async () => this.read(await this.callers.confirm(caller), id),
      hasEnded,
    );
  }

  private async ask(tx: EntityManager, caller: Caller, gameId: string): Promise<HintRow> {
    // Locked so that two tabs asking at once share one job, and the log read below is this version's.
    const game = ownedBy(requirePlayer(caller).id, await lockGame(tx, gameId));
    refuseIfWon(game);
    await this.events.emit(tx, HINT_REQUESTED, { game });
    const { variant, state, autoComplete, autoHome, version } = game;
    const question: Question = { variant, state, autoComplete, autoHome };

    const { hint: earlier, ...knowledge } = await this.store.recordOfGame(tx, game);
    if (earlier && earlier.verdict !== 'unknown') return earlier;
    const hint: HintRow = {
      id: randomUUID(),
      gameId,
      gameVersion: version,
      status: 'queued',
      ...NO_ANSWER,
    };
    const finding = recall(question, knowledge);
    if (finding) return this.store.saveAnswer(tx, game, hint, question, finding);
    if (earlier && (await this.undecided.find(tx, game))) return earlier;

    await this.store.saveQuestion(tx, hint);
    const played = readLog(await withLog(tx, game), 0, game.lineLength);
    const options = { caller, key: hint.id, group: keyOfPosition(game) };
    await this.jobs.add(tx, HINT_JOB, { hintId: hint.id, question, played }, options);
    return hint;
  }

  private async read(caller: Caller, id: string): Promise<Hint> {
    const hint = await this.store.find(this.db.manager, ownership(caller), id);
    if (!hint) throw notFound('hint');
    return toHint(hint, caller.language);
  }
}
