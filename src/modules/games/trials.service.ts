import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { notFound } from '../../platform/errors/api-error.js';
import type { Caller } from '../access/caller.js';
import { Idempotency } from '../access/idempotency.js';
import { DealsService } from '../deals/deals.service.js';
import { PlayerDirectory } from '../players/player-directory.js';
import type { Player } from '../players/players.dto.js';
import { PlayersService } from '../players/players.service.js';
import { TokensService } from '../players/tokens.service.js';
import { type GameRow, gamesOf } from './game-queries.js';
import { toGame } from './game-view.js';
import type { Trial, TrialInput } from './games.dto.js';
import { GamesService } from './games.service.js';

/** Lets a site try a board, a secret one too, as a throw-away player whose one game counts for nothing. */
@Injectable()
export class TrialsService {
  constructor(
    private readonly db: DataSource,
    private readonly games: GamesService,
    private readonly deals: DealsService,
    private readonly players: PlayersService,
    private readonly directory: PlayerDirectory,
    private readonly tokens: TokensService,
    private readonly idempotency: Idempotency,
  ) {}

  create(caller: Caller, { dealId }: TrialInput): Promise<Trial> {
    const site = { ...caller, player: null };
    const start = async (tx: EntityManager): Promise<Player> => {
      // Playing shows the hidden cards and hints show the answer, so the key must be one that may read those.
      const deal = await this.deals.findRow(site, dealId, tx, 'solution');
      const player = await this.players.createTrialPlayer(tx, caller.site.id);
      await this.games.startTrial(tx, site, player, deal);
      return player;
    };
    return this.idempotency.once(site, {
      request: ['createTrial', dealId],
      // The audit leaves out the player's id, by which a key of another scope could export the secret board.
      act: async (commit) => this.open(caller, (await commit(start, () => ({ target: null }))).id),
      reread: (playerId) => this.open(caller, playerId),
    });
  }

  /** Only a token's hash is stored, so a repeated request gets a new token for the same game. */
  private async open({ site }: Caller, playerId: string): Promise<Trial> {
    const { manager } = this.db;
    const row = await gamesOf(manager, { playerId }).getRawOne<GameRow>();
    if (!row) throw notFound('trial');
    const { token, expiresAt } = await this.tokens.issue(
      manager,
      await this.directory.get(site.id, playerId),
    );
    return { token, expiresAt, game: toGame(row, row) };
  }
}
