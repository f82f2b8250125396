// Finds players by part of a name, in an index of each name's suffixes: a part of a name is the start of one of them.
// A page costs the same however many players there are or match, and Postgres needs no extension for it.
import { type EntityManager, In, type SelectQueryBuilder } from 'typeorm';
import { z } from 'zod';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { isUuid, plainText } from '../../platform/api/shape.js';
import { MOST_CHARACTERS, searchable, suffixesOf } from './name-suffixes.js';
import { NameSuffixEntity, type PlayerEntity } from './player.entity.js';
import { type Player, toPlayer } from './players.dto.js';

const LAST_CHARACTER = '\u{10FFFF}';

const Cursor = z.tuple([plainText(2 * MOST_CHARACTERS), z.string().refine(isUuid)]);

export async function indexName(
  tx: EntityManager,
  { id: playerId, siteId, displayName }: PlayerEntity,
): Promise<void> {
  await tx.insert(
    NameSuffixEntity,
    suffixesOf(displayName).map((suffix) => ({ playerId, siteId, suffix })),
  );
}

export async function unindexName(tx: EntityManager, playerId: string): Promise<void> {
  await tx.delete(NameSuffixEntity, { playerId });
}

/** Those of `players` whose name has `part` in it, in the order of what follows it. */
export async function searchNames(
  players: SelectQueryBuilder<PlayerEntity>,
  siteId: string,
  part: string,
  page: PageRequest,
): Promise<Page<Player>> {
  const start = searchable(part).join('');
  const matches = 'suffix >= :start AND suffix < :end';
  const isListed = players.clone().select('true').andWhere('player.id = name."playerId"');
  // Subqueries and not joins, which Postgres may work out for every match before it sorts them.
  const query = players.dataSource
    .createQueryBuilder(NameSuffixEntity, 'name')
    .where(`name.siteId = :siteId AND ${matches}`, { siteId, start, end: start + LAST_CHARACTER })
    .andWhere(`(${isListed.getQuery()})`, isListed.getParameters())
    // A name that has the part twice is listed at the first.
    .andWhere(
      `(SELECT min(suffix) = name.suffix FROM name_suffixes WHERE "playerId" = name."playerId" AND ${matches})`,
    )
    .orderBy({ 'name.suffix': 'ASC', 'name.playerId': 'ASC' })
    .limit(page.limit + 1);
  const after = readCursor(Cursor, page);
  if (after) query.andWhere('(name.suffix, name.playerId) > (:...after)', { after });
  const found = await query.getMany();
  const rows = await players.andWhere({ id: In(found.map(({ playerId }) => playerId)) }).getMany();
  const edges = found.flatMap(({ playerId, suffix }) =>
    rows.filter(({ id }) => id === playerId).map((row) => edge(toPlayer(row), [suffix, playerId])),
  );
  return new Page(edges, page);
}
