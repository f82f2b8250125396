import { Injectable, type OnModuleInit } from '@nestjs/common';
import { DataSource, type EntityManager, MoreThan } from 'typeorm';
import type { Move } from '../../core/cards/move.js';
import type { ShortLine } from '../../core/families/solver.js';
import { Chores } from '../../platform/chores.js';
import { SECOND } from '../../platform/clock.js';
import { DealEntity } from './deal.entity.js';
import type { DealRow } from './deals.dto.js';
import { HeldWinEntity } from './held-win.entity.js';

/** Gives those of the deals whose players' wins must stay out of sight for now. */
type Reserved = (tx: EntityManager, dealIds: string[]) => Promise<string[]>;

/** A deal's par is its stored solution. This is the only writer that replaces one, and only with a shorter. */
@Injectable()
export class Pars implements OnModuleInit {
  private reserved: Reserved = async () => [];

  constructor(
    private readonly db: DataSource,
    private readonly chores: Chores,
  ) {}

  onModuleInit(): void {
    this.chores.schedule({ name: 'release-wins', every: 5 * SECOND, run: () => this.releaseWins() });
  }

  /** Call it in `onModuleInit`. */
  holdWinsOf(reserved: Reserved): void {
    this.reserved = reserved;
  }

  async saveDeepSearch(tx: EntityManager, id: string, { moves, isShortest }: ShortLine): Promise<void> {
    await lower(tx, id, moves);
    await tx.update(DealEntity, { id }, { isDeepened: true, ...(isShortest && { isShortest }) });
  }

  /** `moves` are a replayed win that comes from somebody's play. A deal that has no solution yet ignores them. */
  async offerWin(tx: EntityManager, { id, solutionLength }: DealRow, moves: Move[]): Promise<void> {
    if (solutionLength === null || moves.length >= solutionLength) return;
    if ((await this.reserved(tx, [id])).length === 0) return lower(tx, id, moves);
    const held = { dealId: id, length: moves.length, moves };
    await tx.createQueryBuilder().insert().into(HeldWinEntity).values(held).orIgnore().execute();
  }

  private async releaseWins(): Promise<void> {
    const { manager } = this.db;
    const held = await manager.find(HeldWinEntity, { select: { dealId: true, length: true } });
    if (held.length === 0) return;
    const reserved = new Set(
      await this.reserved(
        manager,
        held.map(({ dealId }) => dealId),
      ),
    );
    for (const { dealId, length } of held) {
      if (reserved.has(dealId)) continue;
      const win = await manager.findOneBy(HeldWinEntity, { dealId, length });
      if (win) await lower(manager, dealId, win.moves);
      await manager.delete(HeldWinEntity, { dealId, length });
    }
  }
}

async function lower(tx: EntityManager, id: string, solution: Move[]): Promise<void> {
  const { length } = solution;
  const firstSolution = (): string => 'coalesce("firstSolution", solution)';
  await tx.update(
    DealEntity,
    { id, solutionLength: MoreThan(length) },
    { solution, solutionLength: length, firstSolution },
  );
}
