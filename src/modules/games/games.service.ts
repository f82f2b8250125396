import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { type Caller, ownership, type PlayerCaller } from '../access/caller.js';
import { CallersService } from '../access/callers.service.js';
import { type Commit, Idempotency } from '../access/idempotency.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { deepPar } from '../deals/deal-rows.js';
import type { DealRow } from '../deals/deals.dto.js';
import { DealsService } from '../deals/deals.service.js';
import { isUuid } from '../../platform/api/shape.js';
import { Clock } from '../../platform/clock.js';
import { ApiError, invalidRequest, notFound } from '../../platform/errors/api-error.js';
import { Events } from '../../platform/events.js';
import { Notifications } from '../../platform/notifications.js';
import type { Player } from '../players/players.dto.js';
import { PLAYERS_MERGED } from '../players/players.events.js';
import { applySettings } from './changes.js';
import { GameEntity } from './game.entity.js';
import { type GameRow, gamesOf } from './game-queries.js';
import { gameTopic, saveChange } from './game-store.js';
import { extraRequests, showGame, toGame } from './game-view.js';
import type { Game, GameInput, SettingsInput } from './games.dto.js';
import { GAME_FIRST_MOVED, GAME_WON } from './games.events.js';
import { logLength } from './move-log.js';

type ContestColumns = Pick<GameEntity, 'dailyDate' | 'challengeId' | 'round'>;

const NO_CONTEST: ContestColumns = { dailyDate: null, challengeId: null, round: null };

const UNPLAYED = {
  version: 0,
  status: 'playing',
  lastMoves: Buffer.alloc(0),
  moveCount: 0,
  lineLength: 0,
  revealedCount: 0,
  archivedLength: 0,
  recentMoves: Buffer.alloc(0),
  undoCount: 0,
  hintCount: 0,
  assisted: false,
  rankedMoves: null,
  finishedAt: null,
  milliseconds: null,
  ranked: false,
  signals: null,
  voided: false,
  watched: false,
} satisfies Partial<GameEntity>;

/** Starts games and finds them. */
@Injectable()
export class GamesService implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly deals: DealsService,
    private readonly idempotency: Idempotency,
    private readonly callers: CallersService,
    private readonly notifications: Notifications,
    private readonly events: Events,
    private readonly rates: RateLimiter,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(PLAYERS_MERGED, (tx, { guestId, memberId }) =>
      tx.update(GameEntity, { playerId: guestId }, { playerId: memberId }),
    );
  }

  create(caller: PlayerCaller, input: GameInput): Promise<Game> {
    return this.idempotency.once(caller, {
      request: ['createGame', input],
      act: (commit) => this.dealAndStart(caller, input, commit),
      reread: (id) => this.get(caller, id),
    });
  }

  async start(
    tx: EntityManager,
    caller: PlayerCaller,
    deal: DealRow,
    settings?: SettingsInput,
    contest?: ContestColumns,
  ): Promise<Game> {
    if (caller.player.kind === 'trial')
      throw new ApiError('FORBIDDEN', "A trial's token plays only the game that came with it.");
    this.rates.spend(caller, 'games');
    return this.insert(tx, caller, deal, settings, contest);
  }

  async startTrial(tx: EntityManager, site: Caller, player: Player, deal: DealRow): Promise<Game> {
    this.rates.spend(site, 'games');
    return this.insert(tx, { ...site, player }, deal);
  }

  private async insert(
    tx: EntityManager,
    caller: PlayerCaller,
    deal: DealRow,
    { autoplay = true, autoComplete = true, autoHome = false }: SettingsInput = {},
    contest: ContestColumns = NO_CONTEST,
  ): Promise<Game> {
    const now = this.clock.now();
    const { id: dealId, variant, number: dealNumber, difficulty, state } = deal;
    const fresh: GameEntity = {
      id: randomUUID(),
      siteId: caller.site.id,
      playerId: caller.player.id,
      startedAt: now,
      updatedAt: now,
      dealId,
      variant,
      dealNumber,
      difficulty,
      par: deepPar(deal),
      puzzle: deal.puzzle,
      state,
      autoplay,
      autoComplete,
      autoHome,
      trial: caller.player.kind === 'trial',
      recentTimes: contest === NO_CONTEST ? null : Buffer.alloc(0),
      ...contest,
      ...UNPLAYED,
    };
    const opening = applySettings(fresh, {});
    // A board that wins itself is stored unplayed first, so that its win takes the same path as any other.
    const isWonAtOnce = opening.game.status === 'won';
    let game = isWonAtOnce ? fresh : opening.game;
    await tx.insert(GameEntity, game);
    if (isWonAtOnce) game = await this.announce(tx, fresh, (await saveChange(tx, fresh, opening, now))!);
    return toGame(game, caller.player, opening.legalMoves);
  }

  /** Announces a first move or a win, and returns the game as the handlers have left it. */
  async announce(tx: EntityManager, before: GameEntity, game: GameEntity): Promise<GameEntity> {
    if (game.trial) return game;
    if (logLength(before) === 0 && logLength(game) > 0)
      await this.events.emit(tx, GAME_FIRST_MOVED, { game });
    if (game.status === 'won') await this.events.emit(tx, GAME_WON, { game });
    return game;
  }

  async get(caller: Caller, id: string): Promise<Game> {
    const owned = gamesOf(this.db.manager, ownership(caller));
    const row = isUuid(id) && (await owned.andWhere({ id }).getRawOne<GameRow>());
    if (!row) throw notFound('game');
    this.rates.spend(caller, 'requests', extraRequests([row]));
    return showGame(caller, row);
  }

  async watch(caller: Caller, id: string): Promise<AsyncIterableIterator<Game>> {
    await this.get(caller, id);
    await this.db.manager.update(GameEntity, { id, watched: false }, { watched: true });
    const read = async (): Promise<Game> => this.get(await this.callers.confirm(caller), id);
    return this.notifications.watch(gameTopic(id), read, () => false, JSON.stringify(caller.credentials));
  }

  private dealAndStart(
    caller: PlayerCaller,
    { dealId, settings, ...source }: GameInput,
    commit: Commit,
  ): Promise<Game> {
    const start = (tx: EntityManager, deal: DealRow): Promise<Game> => this.start(tx, caller, deal, settings);
    const { variant } = source;
    if (dealId === undefined) {
      if (!variant) throw invalidRequest('variant', 'Give a variant, or a dealId');
      return this.deals.commitWithDeal(caller, { ...source, variant }, 'play', commit, start);
    }
    const [extra] = Object.keys(source);
    if (extra) throw invalidRequest(extra, 'Cannot be combined with dealId');
    return commit(async (tx) => start(tx, await this.deals.findRow(caller, dealId, tx, 'play')));
  }
}
