import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import type { Move } from '../../core/cards/move.js';
import { type Signal, signalsOf } from '../../core/fair-play/signals.js';
import { VARIANTS } from '../../core/families/variants.js';
import { MINUTE } from '../../platform/clock.js';
import { DealsService } from '../deals/deals.service.js';
import type { GameEntity } from '../games/game.entity.js';
import { withLog } from '../games/game-store.js';
import { readLog, readTimes } from '../games/move-log.js';

/** Gathers what a contest's win is judged by. */
@Injectable()
export class WinSignals {
  /** By deal, so that a ranked win costs no query for them. They expire because a deeper search may add one. */
  private readonly solverLines = new LRUCache<string, Move[][]>({ max: 500, ttl: MINUTE });

  constructor(private readonly deals: DealsService) {}

  /** `won` must be locked. */
  async of(tx: EntityManager, won: GameEntity): Promise<Signal[]> {
    const game = await withLog(tx, won);
    return signalsOf({
      family: VARIANTS[game.variant].family,
      moves: readLog(game, 0, game.lineLength).filter(({ automatic }) => !automatic),
      times: readTimes(game) ?? [],
      rankedMoves: game.rankedMoves!,
      milliseconds: game.milliseconds!,
      tookHints: game.hintCount > 0,
      solverLines: this.solverLines.get(game.dealId) ?? (await this.readLines(tx, game.dealId)),
    });
  }

  private async readLines(tx: EntityManager, dealId: string): Promise<Move[][]> {
    const lines = await this.deals.knownLines(tx, dealId);
    this.solverLines.set(dealId, lines);
    return lines;
  }
}
