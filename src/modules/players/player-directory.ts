import { Injectable } from '@nestjs/common';
import { DataSource, In, MoreThan, Not } from 'typeorm';
import { z } from 'zod';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { isUuid, Time } from '../../platform/api/shape.js';
import { notFound } from '../../platform/errors/api-error.js';
import { searchNames } from './name-search.js';
import { inBatches } from './player-exports.js';
import { PlayerEntity } from './player.entity.js';
import { foldUsername, type Player, PlayerKind, toPlayer } from './players.dto.js';

type Criteria = Partial<Pick<Player, 'id' | 'kind' | 'banned'>> & { externalId?: string; search?: string };

const Cursor = z.tuple([PlayerKind, Time, z.string().refine(isUuid)]);

/** Finds players, outside any transaction. */
@Injectable()
export class PlayerDirectory {
  constructor(private readonly db: DataSource) {}

  async get(siteId: string, id: string): Promise<PlayerEntity> {
    const row = isUuid(id) && (await this.db.manager.findOneBy(PlayerEntity, { id, siteId, erased: false }));
    if (!row) throw notFound('player');
    return row;
  }

  findAccount(siteId: string, username: string): Promise<PlayerEntity | null> {
    return this.db.manager.findOneBy(PlayerEntity, { siteId, username: foldUsername(username) });
  }

  async byExternalIds(siteId: string, ids: string[]): Promise<Map<string, Player>> {
    const members = await this.db.manager.findBy(PlayerEntity, { siteId, externalId: In(ids) });
    return new Map(members.map((member) => [member.externalId!, member]));
  }

  /** Keyed by the usernames as they were given. */
  async byUsernames(siteId: string, names: string[]): Promise<Map<string, Player | undefined>> {
    const members = await this.db.manager.findBy(PlayerEntity, {
      siteId,
      username: In(names.map(foldUsername)),
    });
    const accounts = new Map(members.map((member) => [member.username, member]));
    return new Map(names.map((name) => [name, accounts.get(foldUsername(name))]));
  }

  /** Members before guests, and the newest first, unless it is a search. */
  async list(
    siteId: string,
    { id, externalId, kind, banned, search }: Criteria,
    page: PageRequest,
  ): Promise<Page<Player>> {
    const query = this.db
      .createQueryBuilder(PlayerEntity, 'player')
      .where({ siteId, erased: false })
      .limit(page.limit + 1);
    if (id) query.andWhere({ id });
    if (externalId) query.andWhere({ externalId });
    query.andWhere({ kind: Not('trial') });
    if (kind) query.andWhere({ kind });
    if (banned !== undefined) query.andWhere({ banned });
    if (search) return searchNames(query, siteId, search, page);

    query.orderBy({ 'player.kind': 'DESC', 'player.createdAt': 'DESC', 'player.id': 'DESC' });
    const after = readCursor(Cursor, page);
    if (after) {
      const position = [after[0], new Date(after[1]), after[2]];
      query.andWhere('(player.kind, player.createdAt, player.id) < (:...position)', { position });
    }
    const rows = await query.getMany();
    const edges = rows.map((row) => edge(toPlayer(row), [row.kind, row.createdAt.toISOString(), row.id]));
    return new Page(edges, page);
  }

  /** The rows that `PlayersService.erase` has left, on every site. */
  erased(): AsyncGenerator<PlayerEntity> {
    return inBatches((after) =>
      this.db.manager.find(PlayerEntity, {
        where: { erased: true, id: MoreThan(after) },
        order: { id: 'ASC' },
        take: 1000,
      }),
    );
  }
}
