import { Readable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { RateLimiter } from '../access/rate-limiter.js';
import { seesEvidence } from '../games/game-view.js';
import { Clock } from '../../platform/clock.js';
import { PlayerExports } from '../players/player-exports.js';
import type { PlayerEntity } from '../players/player.entity.js';
import { PlayerDirectory } from '../players/player-directory.js';
import { toPlayer } from '../players/players.dto.js';
import { ProfilesService } from './profiles.service.js';

/** Writes all that is held on a player as one JSON document, no faster than it is read. */
@Injectable()
export class ExportService {
  constructor(
    private readonly directory: PlayerDirectory,
    private readonly profiles: ProfilesService,
    private readonly exports: PlayerExports,
    private readonly rates: RateLimiter,
    private readonly clock: Clock,
  ) {}

  async open(caller: Caller, playerId: string): Promise<Readable> {
    const { id } = await this.profiles.get(caller, playerId);
    await this.rates.chargeVisitor(caller, 'exports');
    const player = await this.directory.get(caller.site.id, id);
    return Readable.from(this.write(player, seesEvidence(caller)), { objectMode: false });
  }

  private async *write(row: PlayerEntity, isForSite: boolean): AsyncGenerator<string> {
    const player = { ...toPlayer(row), siteId: row.siteId, username: row.username, createdAt: row.createdAt };
    yield `{"exportedAt":${JSON.stringify(this.clock.now())},\n"player":${JSON.stringify(player)}`;
    for (const [name, section] of this.exports.sections) {
      yield `,\n${JSON.stringify(name)}:[`;
      let separator = '';
      for await (const item of section(row.id, player, isForSite)) {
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
