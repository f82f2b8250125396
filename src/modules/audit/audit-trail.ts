import { Injectable, type OnModuleInit } from '@nestjs/common';
import { type EntityManager, LessThan } from 'typeorm';
import { Chores } from '../../platform/chores.js';
import { Clock, DAY } from '../../platform/clock.js';
import { Events } from '../../platform/events.js';
import { CHANGED_WITH_KEY, type KeyedChange } from '../access/access.events.js';
import {
  type ErasedPlayer,
  type MergedPlayers,
  PLAYER_ERASED,
  PLAYERS_MERGED,
} from '../players/players.events.js';
import { PlayersService } from '../players/players.service.js';
import { AuditEntryEntity } from './audit-entry.entity.js';
import { withoutNames } from './without-names.js';

const ENTRY_LIFETIME = 730 * DAY;

/** What any visitor or player may do. A key that comes with these only spares them a limit, or reads. */
const UNRECORDED = new Set([
  'createDeal',
  'analyseDeal',
  'createGame',
  'playDaily',
  'playRound',
  'requestHint',
  'requestReview',
  'changePassword',
]);

export const ANONYMOUS = { target: null, targetName: null, formerName: null, playerId: null };

/** Writes the audit, in the transaction of each change, and takes deleted players out of it. */
@Injectable()
export class AuditTrail implements OnModuleInit {
  constructor(
    private readonly players: PlayersService,
    private readonly events: Events,
    private readonly chores: Chores,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.events.on(CHANGED_WITH_KEY, (tx, change) => this.record(tx, change));
    this.events.on(PLAYERS_MERGED, passToMember);
    this.events.on(PLAYER_ERASED, forget);
    this.chores.cleanUp(AuditEntryEntity, () => ({ at: LessThan(this.clock.after(-ENTRY_LIFETIME)) }));
  }

  private async record(tx: EntityManager, { caller, ...change }: KeyedChange): Promise<void> {
    if (UNRECORDED.has(change.action)) return;
    const { site, restrictedKey } = caller;
    await tx.insert(AuditEntryEntity, {
      siteId: site.id,
      at: this.clock.now(),
      actor: restrictedKey?.name ?? 'Secret key',
      keyId: restrictedKey?.id,
      ...change,
      ...(change.playerId && (await this.nameOf(tx, change.playerId))),
    });
  }

  /** The lock makes a deletion wait, so that it finds this entry. */
  private async nameOf(tx: EntityManager, id: string): Promise<Partial<AuditEntryEntity>> {
    const player = await this.players.lock(tx, { id }, 'for_key_share');
    return player ? { targetName: player.displayName } : { ...ANONYMOUS, reason: null };
  }
}

async function passToMember(tx: EntityManager, { guestId, memberId }: MergedPlayers): Promise<void> {
  await tx.update(AuditEntryEntity, { playerId: guestId, target: guestId }, { target: memberId });
  await tx.update(AuditEntryEntity, { playerId: guestId }, { playerId: memberId });
}

async function forget(tx: EntityManager, { id: playerId, names }: ErasedPlayer): Promise<void> {
  const entries = await tx.findBy(AuditEntryEntity, { playerId });
  if (entries.length === 0) return;
  const pastNames = entries.flatMap(({ targetName, formerName }) => [targetName ?? '', formerName ?? '']);
  const redact = withoutNames([...names, ...pastNames]);
  for (const { id, reason } of entries)
    if (reason) await tx.update(AuditEntryEntity, { id }, { reason: redact(reason) });
  await tx.update(AuditEntryEntity, { playerId }, ANONYMOUS);
}
