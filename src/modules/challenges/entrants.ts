import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, In } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { PlayerDirectory } from '../players/player-directory.js';
import type { Player } from '../players/players.dto.js';
import { hashExternalId, hashExternalIds } from '../sites/external-id-hash.js';
import { EntrantEntity } from './challenge.entity.js';
import type { EntrantsInput } from './challenges.dto.js';

/** The users whom a request names. */
export interface Invitees {
  hashes: string[];
  /** The names, as they were given, of those who are not members. */
  notFound: string[];
}

/** Who is invited to which challenge. */
@Injectable()
export class Entrants {
  constructor(
    private readonly db: DataSource,
    private readonly directory: PlayerDirectory,
  ) {}

  async identify(siteId: string, { users = [], externalIds = [] }: EntrantsInput): Promise<Invitees> {
    const byExternalId = await this.directory.byExternalIds(siteId, [...users, ...externalIds]);
    const byUsername = await this.directory.byUsernames(siteId, users);
    const memberNamed = (name: string): Player | undefined => byExternalId.get(name) ?? byUsername.get(name);
    const members = users.flatMap((name) => memberNamed(name) ?? []);
    const notFound = [
      ...users.filter((name) => !memberNamed(name)),
      ...externalIds.filter((id) => !byExternalId.has(id)),
    ];
    return {
      hashes: await hashExternalIds(this.db.manager, siteId, [
        ...new Set([...externalIds, ...members.map(userIdOf)]),
      ]),
      notFound: [...new Set(notFound)],
    };
  }

  async add(tx: EntityManager, challengeId: string, hashes: string[]): Promise<void> {
    const entrants = hashes.map((userHash) => ({ challengeId, userHash }));
    await tx.createQueryBuilder().insert().into(EntrantEntity).values(entrants).orIgnore().execute();
  }

  async remove(tx: EntityManager, challengeId: string, hashes: string[]): Promise<void> {
    await tx.delete(EntrantEntity, { challengeId, userHash: In(hashes) });
  }

  /** Those of `challengeIds` that the caller's player is invited to. */
  async invitationsOf({ site, player }: Caller, challengeIds: string[]): Promise<Set<string>> {
    if (player?.kind !== 'member' || challengeIds.length === 0) return new Set();
    const userHash = await hashExternalId(this.db.manager, site.id, userIdOf(player));
    const entrants = await this.db.manager.findBy(EntrantEntity, { challengeId: In(challengeIds), userHash });
    return new Set(entrants.map(({ challengeId }) => challengeId));
  }
}

/** An account that is kept here has no `externalId`. No `externalId` has a control character, so the two never meet. */
function userIdOf({ id, externalId }: Player): string {
  return externalId ?? `\n${id}`;
}
