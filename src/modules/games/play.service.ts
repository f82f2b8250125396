import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { PlayerCaller } from '../access/caller.js';
import { Idempotency, type RequestKey } from '../access/idempotency.js';
import { RateLimiter } from '../access/rate-limiter.js';
import type { Intent } from '../../core/cards/move.js';
import { Clock } from '../../platform/clock.js';
import { ApiError } from '../../platform/errors/api-error.js';
import type { Player } from '../players/players.dto.js';
import { PlayersService } from '../players/players.service.js';
import { applySettings, type Change, playIntents, redoSteps, refuseIfWon, undoSteps } from './changes.js';
import type { GameEntity } from './game.entity.js';
import { loadGame, ownedBy, saveChange, withLog } from './game-store.js';
import { toGame } from './game-view.js';
import type { BatchInput, Game, GameUpdateInput, MoveInput, SettingsInput, StepsInput } from './games.dto.js';
import { GamesService } from './games.service.js';
import { type LoggedGame, logLength } from './move-log.js';

interface ChangeRequest {
  operation: 'playMove' | 'playMoves' | 'undo' | 'redo' | 'restart' | 'updateGame';
  expectedVersion?: number;
  intents?: Intent[];
  steps?: number;
  settings?: SettingsInput;
}

/** Works out a change from the game as it stands. Null means that there is nothing to do. */
type Decide = (game: LoggedGame) => Change | null;

const READS_LOG: ReadonlySet<ChangeRequest['operation']> = new Set(['undo', 'redo', 'restart']);

/** Every change that a player makes to a game that has begun. */
@Injectable()
export class PlayService {
  constructor(
    private readonly db: DataSource,
    private readonly games: GamesService,
    private readonly players: PlayersService,
    private readonly idempotency: Idempotency,
    private readonly rates: RateLimiter,
    private readonly clock: Clock,
  ) {}

  move(caller: PlayerCaller, id: string, input: MoveInput): Promise<Game> {
    const intents = [toIntent(input)];
    const request = { operation: 'playMove', intents, expectedVersion: input.expectedVersion } as const;
    const options = { isBatch: false, language: caller.language };
    return this.change(caller, id, request, (game) => playIntents(game, intents, options));
  }

  batch(caller: PlayerCaller, id: string, { moves, expectedVersion }: BatchInput): Promise<Game> {
    const intents = moves.map(toIntent);
    const request = { operation: 'playMoves', intents, expectedVersion } as const;
    const options = { isBatch: true, language: caller.language };
    return this.change(caller, id, request, (game) => playIntents(game, intents, options));
  }

  undo(caller: PlayerCaller, id: string, { steps = 1, expectedVersion }: StepsInput): Promise<Game> {
    return this.change(caller, id, { operation: 'undo', steps, expectedVersion }, (game) =>
      undoSteps(game, steps),
    );
  }

  redo(caller: PlayerCaller, id: string, { steps = 1, expectedVersion }: StepsInput): Promise<Game> {
    return this.change(caller, id, { operation: 'redo', steps, expectedVersion }, (game) =>
      redoSteps(game, steps),
    );
  }

  restart(caller: PlayerCaller, id: string, { expectedVersion }: StepsInput): Promise<Game> {
    return this.change(caller, id, { operation: 'restart', expectedVersion }, (game) =>
      game.moveCount === 0 ? null : undoSteps(game, game.moveCount),
    );
  }

  update(caller: PlayerCaller, id: string, { settings, expectedVersion }: GameUpdateInput): Promise<Game> {
    const request = { operation: 'updateGame', settings, expectedVersion } as const;
    return this.change(caller, id, request, (game) => applySettings(game, settings));
  }

  private change(caller: PlayerCaller, id: string, request: ChangeRequest, decide: Decide): Promise<Game> {
    const { manager } = this.db;
    const { player } = caller;
    const act = async (key: RequestKey | null): Promise<Game> => {
      // No lock is taken. A request that loses a race reads the game again, and the winner has made progress.
      for (let preloaded = caller.preloaded as GameEntity | undefined; ; preloaded = undefined) {
        let game = ownedBy(player.id, preloaded ?? (await loadGame(manager, id)));
        if (READS_LOG.has(request.operation)) game = await withLog(manager, game);
        checkVersion(game, request.expectedVersion);
        refuseIfWon(game);
        // Spent before the work is done, so that a refused batch is paid for too.
        this.rates.spend(caller, 'moves', movesAskedFor(request, game));
        const change = decide(game);
        if (!change) {
          if (key) await this.idempotency.record(manager, key, id);
          return toGame(game, player);
        }
        const saved = await this.save(game, change, key, player);
        if (saved) return toGame(saved, player, change.legalMoves);
      }
    };
    return this.idempotency.onceInWrite(caller, {
      request: [id, request],
      act,
      reread: () => this.games.get(caller, id),
    });
  }

  /** Only the first move and the win concern other modules, so only they need a transaction. */
  private save(
    before: GameEntity,
    change: Change,
    key: RequestKey | null,
    player: Player,
  ): Promise<GameEntity | null> {
    const now = this.clock.now();
    const isFirstMove = logLength(before) === 0 && change.moves.length > 0;
    if (!isFirstMove && change.game.status !== 'won')
      return saveChange(this.db.manager, before, change, now, key);
    return this.db.transaction(async (tx) => {
      // A guest's sign-in locks the player and then the game, so a win, which may need both, must do the same.
      if (player.kind === 'guest' && change.game.status === 'won')
        await this.players.lock(tx, { id: player.id }, 'for_key_share');
      const game = await saveChange(tx, before, change, now, key);
      return game && this.games.announce(tx, before, game);
    });
  }
}

function movesAskedFor(
  { operation, intents = [], steps = Infinity }: ChangeRequest,
  game: GameEntity,
): number {
  if (operation === 'redo') return Math.min(steps, logLength(game) - game.lineLength);
  return operation === 'undo' || operation === 'restart' ? Math.min(steps, game.moveCount) : intents.length;
}

function toIntent({ card, from, to }: Intent): Intent {
  return { card, from: from ?? undefined, to: to ?? null };
}

function checkVersion({ version }: GameEntity, expected: number | undefined): void {
  if (expected === undefined || expected === version) return;
  const detail = `The game is at version ${version}, not ${expected}. Fetch it again.`;
  throw new ApiError('VERSION_CONFLICT', detail, { currentVersion: version });
}
