// Finds players by part of a name, in an index of each name's suffixes: a part of a name is the start of one of them.
// A page costs the same however many players there are or match, and Postgres needs no extension for it.
import type { EntityManager, SelectQueryBuilder } from 'typeorm';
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
  part: string,
  page: PageRequest,
): Promise<Page<Player>> {
  const start = searchable(part).join('');
  const matches = (alias: string): string => `${alias}.suffix >= :start AND ${alias}.suffix < :end`;
  const query = players
    .innerJoin(NameSuffixEntity, 'name', 'name.playerId = player.id AND name.siteId = player.siteId')
    .addSelect('name.suffix', 'suffix')
    .andWhere(matches('name'), { start, end: start + LAST_CHARACTER })
    // A name that has the part twice is listed at the first.
    .andWhere(
      `name.suffix = (SELECT min(suffix) FROM name_suffixes own WHERE own."playerId" = player.id AND ${matches('own')})`,
    )
    .orderBy({ 'name.suffix': 'ASC', 'name.playerId': 'ASC' });
  const after = readCursor(Cursor, page);
  if (after) query.andWhere('(name.suffix, name.playerId) > (:...after)', { after });
  const { entities, raw } = await query.getRawAndEntities<{ suffix: string }>();
  return new Page(
    entities.map((row, index) => edge(toPlayer(row), [raw[index].suffix, row.id])),
    page,
  );
}
