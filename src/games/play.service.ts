import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import type { Intent } from '../engine/index.js';
import { Clock } from '../platform/clock.js';
import { ApiError } from '../platform/errors/api-error.js';
import { type Caller, requirePlayer } from '../players/caller.js';
import { Idempotency } from '../players/idempotency.js';
import { applySettings, type Change, playIntents, redoMoves, refuseIfWon, undoMoves } from './changes.js';
import type { GameEntity } from './game.entity.js';
import { loadGame, ownedBy, readLog, saveChange } from './game-store.js';
import { toGame } from './game-view.js';
import type { BatchInput, Game, GameUpdateInput, MoveInput, StepsInput } from './games.dto.js';

/** Works out a change from the game as it stands. Null means that there is nothing to do. */
type Decide = (game: GameEntity, tx: EntityManager) => Change | null | Promise<Change | null>;

interface ChangeRequest {
  operation: string;
  expectedVersion?: number;
  /** The rest of the input that the change depends on. */
  [detail: string]: unknown;
}

/** Every change to a game that has begun. */
@Injectable()
export class PlayService {
  constructor(
    private readonly db: DataSource,
    private readonly idempotency: Idempotency,
    private readonly clock: Clock,
  ) {}

  move(caller: Caller, id: string, input: MoveInput): Promise<Game> {
    const intents = [toIntent(input)];
    const request = { operation: 'playMove', intents, expectedVersion: input.expectedVersion };
    return this.change(caller, id, request, (game) => playIntents(game, intents, false));
  }

  batch(caller: Caller, id: string, { moves, expectedVersion }: BatchInput): Promise<Game> {
    const intents = moves.map(toIntent);
    const request = { operation: 'playMoves', intents, expectedVersion };
    return this.change(caller, id, request, (game) => playIntents(game, intents, true));
  }

  undo(caller: Caller, id: string, { steps = 1, expectedVersion }: StepsInput): Promise<Game> {
    return this.change(caller, id, { operation: 'undo', steps, expectedVersion }, async (game, tx) => {
      if (game.moveCount === 0) throw new ApiError('NOTHING_TO_UNDO', 'The game is at its first position.');
      return undoMoves(game, await readLog(tx, id, Math.max(0, game.moveCount - steps), game.moveCount));
    });
  }

  redo(caller: Caller, id: string, { steps = 1, expectedVersion }: StepsInput): Promise<Game> {
    return this.change(caller, id, { operation: 'redo', steps, expectedVersion }, async (game, tx) => {
      if (game.moveCount === game.logLength)
        throw new ApiError('NOTHING_TO_REDO', 'There is no undone move.');
      return redoMoves(
        game,
        await readLog(tx, id, game.moveCount, Math.min(game.logLength, game.moveCount + steps)),
      );
    });
  }

  restart(caller: Caller, id: string, { expectedVersion }: StepsInput): Promise<Game> {
    return this.change(caller, id, { operation: 'restart', expectedVersion }, async (game, tx) =>
      game.moveCount === 0 ? null : undoMoves(game, await readLog(tx, id, 0, game.moveCount)),
    );
  }

  update(caller: Caller, id: string, { settings, expectedVersion }: GameUpdateInput): Promise<Game> {
    const request = { operation: 'updateGame', settings, expectedVersion };
    return this.change(caller, id, request, (game) => applySettings(game, settings));
  }

  private async change(caller: Caller, id: string, request: ChangeRequest, decide: Decide): Promise<Game> {
    const player = requirePlayer(caller);
    const write = async (tx: EntityManager): Promise<GameEntity> => {
      // No lock is taken. A request that loses a race reads the game again, and the winner has made progress.
      for (;;) {
        const game = ownedBy(player.id, await loadGame(tx, id));
        checkVersion(game, request.expectedVersion);
        refuseIfWon(game);
        const change = await decide(game, tx);
        const saved = change ? await saveChange(tx, game, change, this.clock.now()) : game;
        if (saved) return saved;
      }
    };
    const game = await this.idempotency.once(caller, {
      request: [id, request],
      isOneStatement: true,
      act: (commit) => commit(write),
      reread: async () => ownedBy(player.id, await loadGame(this.db.manager, id)),
    });
    return toGame(game, player.externalId);
  }
}

function toIntent({ card, to }: Intent): Intent {
  return { card, to: to ?? null };
}

function checkVersion({ version }: GameEntity, expected: number | undefined): void {
  if (expected === undefined || expected === version) return;
  const detail = `The game is at version ${version}, not ${expected}. Fetch it again.`;
  throw new ApiError('VERSION_CONFLICT', detail, { currentVersion: version });
}
