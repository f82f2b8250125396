import { randomInt, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { EntityManager, FindOptionsWhere } from 'typeorm';
import { Clock } from '../../platform/clock.js';
import { notFound } from '../../platform/errors/api-error.js';
import { Events } from '../../platform/events.js';
import { hashExternalId } from '../sites/external-id-hash.js';
import { indexName, unindexName } from './name-search.js';
import { KeptSanctionEntity, PlayerEntity } from './player.entity.js';
import type { Player } from './players.dto.js';
import {
  type ErasedPlayer,
  GUEST_REGISTERED,
  PLAYER_BANNED_OR_UNBANNED,
  PLAYER_ERASED,
  PLAYERS_MERGED,
} from './players.events.js';
import { TokensService } from './tokens.service.js';

interface Account {
  displayName: string;
  username: string;
  passwordHash: string;
}

type Changes = Partial<Pick<Player, 'displayName' | 'banned' | 'nameLocked'>>;

const UNIDENTIFIED = { externalId: null, username: null, passwordHash: null, knownNetworks: [] };

/** Every write to a player, each in its caller's transaction. */
@Injectable()
export class PlayersService {
  constructor(
    private readonly tokens: TokensService,
    private readonly events: Events,
    private readonly clock: Clock,
  ) {}

  async createGuest(tx: EntityManager, siteId: string, displayName?: string): Promise<PlayerEntity> {
    const guest = this.newPlayer(siteId, 'guest', displayName);
    await tx.insert(PlayerEntity, guest);
    await indexName(tx, guest);
    return guest;
  }

  async createTrialPlayer(tx: EntityManager, siteId: string): Promise<PlayerEntity> {
    const player = this.newPlayer(siteId, 'trial');
    await tx.insert(PlayerEntity, player);
    return player;
  }

  /** If `registrant` is a guest they become the member, and stay the same player. */
  async createAccount(
    tx: EntityManager,
    siteId: string,
    account: Account,
    registrant: Player | null,
  ): Promise<PlayerEntity> {
    const guest = registrant && (await this.lock(tx, { id: registrant.id, kind: 'guest' }));
    if (!guest) {
      const member = { ...this.newPlayer(siteId, 'member'), ...account };
      await tx.insert(PlayerEntity, member);
      await indexName(tx, member);
      return member;
    }
    const { displayName } = guest.nameLocked ? guest : account;
    const changes = { ...account, displayName, kind: 'member' as const };
    await tx.update(PlayerEntity, { id: guest.id }, changes);
    await this.events.emit(tx, GUEST_REGISTERED, { id: guest.id, siteId });
    await reindexName(tx, guest, displayName);
    return { ...guest, ...changes };
  }

  /** The member who is this user of the site. `displayName` renames them, unless their name is locked. */
  async findOrCreateMember(
    tx: EntityManager,
    siteId: string,
    externalId: string,
    displayName?: string,
  ): Promise<PlayerEntity> {
    const candidate = { ...this.newPlayer(siteId, 'member', displayName), externalId };
    const insert = tx.createQueryBuilder().insert().into(PlayerEntity).values(candidate).updateEntity(false);
    // The update changes nothing. It makes the statement lock and return a row that is there already.
    const { raw } = await insert.orUpdate(['kind'], ['siteId', 'externalId']).returning('*').execute();
    const member: PlayerEntity = raw[0];
    if (member.id !== candidate.id)
      return displayName && !member.nameLocked ? this.update(tx, member, { displayName }) : member;

    await indexName(tx, member);
    const externalIdHash = await hashExternalId(tx, siteId, externalId);
    const kept = await tx.findOneBy(KeptSanctionEntity, { externalIdHash });
    if (!kept) return member;
    await tx.delete(KeptSanctionEntity, { externalIdHash });
    // The locked name was erased with the player, and the sign-in's may be the one that the site had replaced.
    const name = kept.nameLocked ? neutralName('member') : member.displayName;
    return this.update(tx, member, { ...kept, displayName: name });
  }

  /** By default no other change to the player, and no new game of theirs, can land until `tx` ends. */
  lock(
    tx: EntityManager,
    where: FindOptionsWhere<PlayerEntity>,
    mode: 'pessimistic_write' | 'for_no_key_update' | 'for_key_share' = 'pessimistic_write',
  ): Promise<PlayerEntity | null> {
    return tx.findOne(PlayerEntity, { where: { ...where, erased: false }, lock: { mode } });
  }

  /** `player` must be locked. */
  async update(tx: EntityManager, player: PlayerEntity, changes: Changes): Promise<PlayerEntity> {
    const { id, siteId } = player;
    const {
      displayName = player.displayName,
      banned = player.banned,
      nameLocked = player.nameLocked,
    } = changes;
    await tx.update(PlayerEntity, { id }, { displayName, banned, nameLocked });
    await reindexName(tx, player, displayName);
    if (banned !== player.banned)
      await this.events.emit(tx, PLAYER_BANNED_OR_UNBANNED, { id, siteId, banned });
    return { ...player, displayName, banned, nameLocked };
  }

  /** Ends every token of the player but `keptToken`. */
  async setPassword(tx: EntityManager, id: string, passwordHash: string, keptToken?: string): Promise<void> {
    await tx.update(PlayerEntity, { id }, { passwordHash });
    await this.tokens.revokeAll(tx, id, keptToken);
  }

  async setKnownNetworks(tx: EntityManager, id: string, knownNetworks: string[]): Promise<void> {
    await tx.update(PlayerEntity, { id }, { knownNetworks });
  }

  /** If `previous` is a guest, the member takes what they had and the guest is gone. */
  async mergeGuest(tx: EntityManager, previous: Player | null, memberId: string): Promise<void> {
    const guest = previous && (await this.lock(tx, { id: previous.id, kind: 'guest' }));
    if (!guest) return;
    await this.events.emit(tx, PLAYERS_MERGED, { siteId: guest.siteId, guestId: guest.id, memberId });
    await this.announceErasure(tx, guest, 'merged');
    await tx.delete(PlayerEntity, { id: guest.id });
  }

  /**
   * Ends the player at once, and leaves a nameless row for their games to point to.
   * There may be too many of those for one transaction: call `removeErased` when they are gone.
   */
  async erase(tx: EntityManager, id: string, cause: ErasedPlayer['cause']): Promise<void> {
    const player = await this.lock(tx, { id });
    if (!player) throw notFound('player');
    await this.announceErasure(tx, player, cause);
    const { siteId, externalId, banned, nameLocked } = player;
    if (externalId !== null && (banned || nameLocked)) {
      const externalIdHash = await hashExternalId(tx, siteId, externalId);
      await tx.insert(KeptSanctionEntity, { externalIdHash, banned, nameLocked });
    }
    await this.tokens.revokeAll(tx, id);
    await unindexName(tx, id);
    await tx.update(PlayerEntity, { id }, { ...UNIDENTIFIED, displayName: '', erased: true });
  }

  async removeErased(tx: EntityManager, id: string): Promise<void> {
    await tx.delete(PlayerEntity, { id, erased: true });
  }

  private announceErasure(
    tx: EntityManager,
    { id, siteId, externalId, displayName, username }: PlayerEntity,
    cause: ErasedPlayer['cause'],
  ): Promise<void> {
    const names = [displayName, externalId, username].filter((name) => name !== null);
    return this.events.emit(tx, PLAYER_ERASED, { id, siteId, externalId, names, cause });
  }

  private newPlayer(siteId: string, kind: Player['kind'], name?: string): PlayerEntity {
    const flags = { banned: false, nameLocked: false, erased: false };
    return {
      id: randomUUID(),
      siteId,
      kind,
      displayName: name ?? neutralName(kind),
      ...UNIDENTIFIED,
      ...flags,
      createdAt: this.clock.now(),
    };
  }
}

async function reindexName(tx: EntityManager, player: PlayerEntity, displayName: string): Promise<void> {
  if (displayName === player.displayName) return;
  await unindexName(tx, player.id);
  await indexName(tx, { ...player, displayName });
}

function neutralName(kind: Player['kind']): string {
  return `${kind === 'guest' ? 'Guest' : 'Player'} ${randomInt(1000, 10_000)}`;
}
