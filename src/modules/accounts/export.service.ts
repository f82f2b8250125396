import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { Clock } from '../../platform/clock.js';
import { notFound } from '../../platform/errors/api-error.js';
import { PlayerExports } from '../players/player-exports.js';
import { PlayerEntity } from '../players/player.entity.js';
import { toPlayer } from '../players/players.dto.js';
import { ProfilesService } from './profiles.service.js';

/** Writes all that is held on a player as one JSON document, no faster than it is read. */
@Injectable()
export class ExportService {
  constructor(
    private readonly db: DataSource,
    private readonly profiles: ProfilesService,
    private readonly exports: PlayerExports,
    private readonly rates: RateLimiter,
    private readonly clock: Clock,
  ) {}

  async open(caller: Caller, playerId: string): Promise<Readable> {
    const { id } = await this.profiles.get(caller, playerId);
    await this.rates.chargeVisitor(caller, 'exports');
    const player = await this.db.manager.findOneBy(PlayerEntity, { id });
    if (!player) throw notFound('player');
    return Readable.from(this.write(player), { objectMode: false });
  }

  private async *write(row: PlayerEntity): AsyncGenerator<string> {
    const player = { ...toPlayer(row), siteId: row.siteId, username: row.username, createdAt: row.createdAt };
    yield `{"exportedAt":${JSON.stringify(this.clock.now())},\n"player":${JSON.stringify(player)}`;
    for (const [name, section] of this.exports.sections) {
      yield `,\n${JSON.stringify(name)}:[`;
      let separator = '';
      for await (const item of section(row.id)) {
        yield `${separator}\n${JSON.stringify(item)}`;
        separator = ',';
        // A batch of long games takes a while to write, and a quick reader would never make it wait.
        await nextTurn();
      }
      yield ']';
    }
    yield '}\n';
  }
}
