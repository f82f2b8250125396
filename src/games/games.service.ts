import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, type SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import type { DealRow } from '../deals/deals.dto.js';
import { DealsService } from '../deals/deals.service.js';
import { edge, Page, type PageRequest, readCursor } from '../platform/api/page.js';
import { isUuid, Time } from '../platform/api/shape.js';
import { Clock } from '../platform/clock.js';
import { invalidRequest, notFound } from '../platform/errors/api-error.js';
import { Events } from '../platform/events.js';
import { type Caller, ownership, requirePlayer } from '../players/caller.js';
import { CallersService } from '../players/callers.service.js';
import { type Commit, Idempotency } from '../players/idempotency.js';
import { PlayerEntity } from '../players/player.entity.js';
import { applySettings } from './changes.js';
import { GameEntity } from './game.entity.js';
import { gameTopic, saveChange } from './game-store.js';
import { toGame } from './game-view.js';
import type { Game, GameFilter, GameInput, SettingsInput } from './games.dto.js';

type GameRow = GameEntity & Pick<PlayerEntity, 'externalId'>;
type DailyFacts = Pick<GameEntity, 'dailyDate' | 'rankedUntil'>;

const Cursor = z.tuple([Time, z.string().refine(isUuid)]);

const NOT_DAILY: DailyFacts = { dailyDate: null, rankedUntil: null };

const UNPLAYED = {
  version: 0,
  status: 'playing',
  lastMoves: [],
  moveCount: 0,
  logLength: 0,
  undoCount: 0,
  hintCount: 0,
  assisted: false,
  rankedMoves: null,
  finishedAt: null,
  milliseconds: null,
  ranked: false,
  watched: false,
} satisfies Partial<GameEntity>;

/** Starts games and finds them. */
@Injectable()
export class GamesService {
  constructor(
    private readonly db: DataSource,
    private readonly deals: DealsService,
    private readonly idempotency: Idempotency,
    private readonly callers: CallersService,
    private readonly events: Events,
    private readonly clock: Clock,
  ) {}

  create(caller: Caller, input: GameInput): Promise<Game> {
    requirePlayer(caller);
    return this.idempotency.once(caller, {
      request: ['createGame', input],
      act: (commit) => this.dealAndStart(caller, input, commit),
      reread: (id) => this.get(caller, id),
    });
  }

  async start(
    tx: EntityManager,
    caller: Caller,
    deal: DealRow,
    { autoplay = true, autoComplete = true }: SettingsInput = {},
    daily: DailyFacts = NOT_DAILY,
  ): Promise<Game> {
    const player = requirePlayer(caller);
    const { id: dealId, variant, number: dealNumber, difficulty, board } = deal;
    const fresh: GameEntity = {
      id: randomUUID(),
      siteId: caller.site.id,
      playerId: player.id,
      startedAt: this.clock.now(),
      dealId,
      variant,
      dealNumber,
      difficulty,
      board,
      autoplay,
      autoComplete,
      ...daily,
      ...UNPLAYED,
    };
    const opening = applySettings(fresh, {});
    const isWonAtOnce = opening.game.status === 'won';
    await tx.insert(GameEntity, isWonAtOnce ? fresh : opening.game);
    const game = isWonAtOnce ? await saveChange(tx, fresh, opening, fresh.startedAt) : opening.game;
    return toGame(game!, player.externalId);
  }

  async get(caller: Caller, id: string): Promise<Game> {
    const visible = this.visibleTo(caller);
    const row = isUuid(id) && (await visible.andWhere({ id }).getRawOne<GameRow>());
    if (!row) throw notFound('game');
    return toGame(row, row.externalId);
  }

  async list(caller: Caller, filter: GameFilter, page: PageRequest): Promise<Page<Game>> {
    const { variant, status, externalId, dailyDate, finishedAfter } = filter;
    const query = this.visibleTo(caller);
    if (variant) query.andWhere({ variant });
    if (status) query.andWhere({ status });
    if (dailyDate) query.andWhere({ dailyDate });
    if (externalId)
      query.andWhere({ siteId: caller.site.id }).andWhere('player.externalId = :externalId', { externalId });
    if (finishedAfter)
      query.andWhere('game.finishedAt > :finishedAfter', { finishedAfter: new Date(finishedAfter) });
    const after = readCursor(Cursor, page);
    if (after)
      query.andWhere('(game.startedAt, game.id) < (:at, :id)', { at: new Date(after[0]), id: after[1] });

    query.orderBy({ 'game.startedAt': 'DESC', 'game.id': 'DESC' }).limit(page.limit + 1);
    const games = (await query.getRawMany<GameRow>()).map((row) => toGame(row, row.externalId));
    const edges = games.map((game) => edge(game, [game.startedAt, game.id]));
    return new Page(edges, page);
  }

  async watch(caller: Caller, id: string): Promise<AsyncIterableIterator<Game>> {
    await this.get(caller, id);
    await this.db.manager.update(GameEntity, { id, watched: false }, { watched: true });
    const read = async (): Promise<Game> => this.get(await this.callers.confirm(caller), id);
    return this.events.watch(gameTopic(id), read);
  }

  private dealAndStart(
    caller: Caller,
    { dealId, settings, ...source }: GameInput,
    commit: Commit,
  ): Promise<Game> {
    const start = (tx: EntityManager, deal: DealRow): Promise<Game> => {
      this.deals.refuseIfReserved(deal);
      return this.start(tx, caller, deal, settings);
    };
    const { variant } = source;
    if (dealId === undefined) {
      if (!variant) throw invalidRequest('variant', 'Give a variant, or a dealId');
      return this.deals.commitWithDeal(caller, { ...source, variant }, commit, start);
    }
    const [extra] = Object.keys(source);
    if (extra) throw invalidRequest(extra, 'Cannot be combined with dealId');
    return commit(async (tx) => start(tx, await this.deals.findRow(caller, dealId, tx)));
  }

  private visibleTo(caller: Caller): SelectQueryBuilder<GameEntity> {
    return this.db
      .createQueryBuilder(GameEntity, 'game')
      .innerJoin(PlayerEntity, 'player', 'player.id = game.playerId AND player.siteId = game.siteId')
      .select('game.*, player."externalId"')
      .where(ownership(caller));
  }
}
