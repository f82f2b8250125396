import type { EntityManager } from 'typeorm';

/** Something that a module announces to the modules above it, which it cannot import. */
export class DomainEvent<Payload> {
  /** Carries the type only. */
  declare readonly payload: Payload;

  constructor(readonly name: string) {}
}

type Handler<Payload> = (tx: EntityManager, payload: Payload) => Promise<unknown>;
type Handlers = Map<DomainEvent<unknown>, Handler<never>[]>;

/** Runs an event's handlers in the transaction that caused it, so that all of it commits or none does. */
export class Events {
  private readonly handlers: Handlers = new Map();
  private readonly lateHandlers: Handlers = new Map();

  /** Call it in `onModuleInit`. */
  on<Payload>(event: DomainEvent<Payload>, handler: Handler<Payload>): void {
    this.handlers.set(event, [...(this.handlers.get(event) ?? []), handler]);
  }

  /** Like `on`, for a handler that must see what all of those have written. */
  after<Payload>(event: DomainEvent<Payload>, handler: Handler<Payload>): void {
    this.lateHandlers.set(event, [...(this.lateHandlers.get(event) ?? []), handler]);
  }

  async emit<Payload>(tx: EntityManager, event: DomainEvent<Payload>, payload: Payload): Promise<void> {
    const handlers = [this.handlers, this.lateHandlers].flatMap((each) => each.get(event) ?? []);
    for (const handler of handlers) await (handler as Handler<Payload>)(tx, payload);
  }
}
