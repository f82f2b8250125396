import type { EntityManager } from 'typeorm';

/** Something that a module announces to the modules above it, which it cannot import. */
export class DomainEvent<Payload> {
  /** Carries the type only. */
  declare readonly payload: Payload;

  constructor(readonly name: string) {}
}

type Handler<Payload> = (tx: EntityManager, payload: Payload) => Promise<unknown>;

/** Runs an event's handlers in the transaction that caused it, so that all of it commits or none does. */
export class Events {
  private readonly handlers = new Map<DomainEvent<unknown>, Handler<never>[]>();

  /** Call it in `onModuleInit`. Handlers run in that order, so a module's run after those of its imports. */
  on<Payload>(event: DomainEvent<Payload>, handler: Handler<Payload>): void {
    this.handlers.set(event, [...(this.handlers.get(event) ?? []), handler]);
  }

  async emit<Payload>(tx: EntityManager, event: DomainEvent<Payload>, payload: Payload): Promise<void> {
    for (const handler of this.handlers.get(event) ?? []) await (handler as Handler<Payload>)(tx, payload);
  }
}
