import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, LessThan } from 'typeorm';
import { z } from 'zod';
import { edge, Page, type PageRequest, readCursor } from '../../platform/api/page.js';
import { type Caller, hasScope, missingScope } from '../access/caller.js';
import { PlayerExports } from '../players/player-exports.js';
import { AuditEntryEntity } from './audit-entry.entity.js';
import { ANONYMOUS } from './audit-trail.js';
import type { AuditEntry, AuditFilter } from './audit.dto.js';

const Cursor = z.tuple([z.string().regex(/^\d{1,18}$/)]);

@Injectable()
export class AuditService implements OnModuleInit {
  constructor(
    private readonly db: DataSource,
    private readonly exports: PlayerExports,
  ) {}

  onModuleInit(): void {
    this.exports.add('moderation', (playerId) => this.changesTo(playerId));
  }

  /** Newest first. */
  async list(caller: Caller, { playerId }: AuditFilter, page: PageRequest): Promise<Page<AuditEntry>> {
    const seesPlayers = hasScope(caller, 'moderation');
    if (playerId && !seesPlayers) throw missingScope('moderation');
    const after = readCursor(Cursor, page);
    const rows = await this.db.manager.find(AuditEntryEntity, {
      where: {
        siteId: caller.site.id,
        ...(playerId && { playerId }),
        ...(after && { id: LessThan(after[0]) }),
      },
      order: { id: 'DESC' },
      take: page.limit + 1,
    });
    const edges = rows.map(({ siteId: _site, ...row }) => {
      const withheld = row.playerId && !seesPlayers ? { ...ANONYMOUS, reason: null } : {};
      return edge({ ...row, at: row.at.toISOString(), ...withheld }, [row.id]);
    });
    return new Page(edges, page);
  }

  /** Who acted, and why, is the site's own note. */
  private async *changesTo(playerId: string): AsyncGenerator<object> {
    const rows = await this.db.manager.find(AuditEntryEntity, { where: { playerId }, order: { id: 'ASC' } });
    for (const { at, action, target, formerName, detail } of rows)
      yield { at, action, target, formerName, detail };
  }
}
