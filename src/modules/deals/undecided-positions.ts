import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { type EntityManager, LessThanOrEqual, MoreThan, MoreThanOrEqual } from 'typeorm';
import type { State } from '../../core/families/family.js';
import { type VariantId, VARIANTS } from '../../core/families/variants.js';
import { Chores } from '../../platform/chores.js';
import { Clock, MINUTE } from '../../platform/clock.js';
import { SETTINGS, type Settings } from '../../platform/settings.js';
import { type Guess, UndecidedPositionEntity } from './undecided-position.entity.js';

/** After this long the same budget is worth another try: the machine may have been busy. */
const UNKNOWN_STANDS_FOR = 10 * MINUTE;

export interface Position {
  variant: VariantId;
  state: State;
}

/** The variant and the whole position, face-down cards included. */
export function keyOfPosition({ variant, state }: Position): string {
  return `${variant} ${VARIANTS[variant].positionKey(state)}`;
}

/** Says whether a search that ended `unknown` would only do so again. */
@Injectable()
export class UndecidedPositions implements OnModuleInit {
  constructor(
    private readonly chores: Chores,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    this.chores.cleanUp(UndecidedPositionEntity, () => ({
      searchedAt: LessThanOrEqual(this.clock.after(-UNKNOWN_STANDS_FOR)),
    }));
  }

  /** Null unless it was searched lately, with at least this process's budget. */
  find(tx: EntityManager, position: Position): Promise<UndecidedPositionEntity | null> {
    return tx.findOneBy(UndecidedPositionEntity, {
      position: keyOfPosition(position),
      seconds: MoreThanOrEqual(this.settings.SOLVER_SECONDS),
      megabytes: MoreThanOrEqual(this.settings.SOLVER_MEMORY_MB),
      searchedAt: MoreThan(this.clock.after(-UNKNOWN_STANDS_FOR)),
    });
  }

  async record(tx: EntityManager, position: Position, guess: Guess | null): Promise<void> {
    const { SOLVER_SECONDS: seconds, SOLVER_MEMORY_MB: megabytes } = this.settings;
    const row = {
      position: keyOfPosition(position),
      seconds,
      megabytes,
      guess,
      searchedAt: this.clock.now(),
    };
    await tx.upsert(UndecidedPositionEntity, row, ['position']);
  }
}
