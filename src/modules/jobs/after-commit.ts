import { Injectable } from '@nestjs/common';
import {
  DataSource,
  type EntityManager,
  type EntitySubscriberInterface,
  type QueryRunner,
  type TransactionCommitEvent,
} from 'typeorm';

/** Puts an action off until a transaction has committed. If that rolls back, the action is dropped. */
@Injectable()
export class AfterCommit implements EntitySubscriberInterface {
  private readonly actions = new WeakMap<QueryRunner, (() => void)[]>();

  constructor(db: DataSource) {
    db.subscribers.push(this);
  }

  run({ queryRunner }: EntityManager, action: () => void): void {
    if (!queryRunner?.isTransactionActive) return action();
    this.actions.set(queryRunner, [...(this.actions.get(queryRunner) ?? []), action]);
  }

  afterTransactionCommit({ queryRunner }: TransactionCommitEvent): void {
    // Only a savepoint has been released.
    if (queryRunner.isTransactionActive) return;
    for (const action of this.actions.get(queryRunner) ?? []) action();
    this.actions.delete(queryRunner);
  }
}
