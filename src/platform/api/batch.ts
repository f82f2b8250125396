import DataLoader from 'dataloader';

type Load<Key, Value, Context> = (keys: readonly Key[], context: Context) => Promise<Value[]>;

/** An operation's resolvers take turns, so that it cannot take every database connection. */
export interface Pacing {
  run<Result>(work: () => Promise<Result>): Result | Promise<Result>;
  /** Ends the current resolver's turn before it has its result. */
  endTurn(): void;
}

/** Gathers the loads that one GraphQL operation makes in a tick into one call. */
export class Batch<Key, Value, Context extends object = object> {
  private readonly loaders = new WeakMap<object, DataLoader<Key, Value>>();

  /** `loadAll` returns a value for each key, in their order. */
  constructor(private readonly loadAll: Load<Key, Value, Context>) {}

  /** `context` is the resolver's `@Context()`. */
  load(context: Context, key: Key): Promise<Value> {
    const { work } = context as { work: Pacing };
    let loader = this.loaders.get(work);
    if (!loader) {
      // Never cached: a later mutation of the operation may change the value.
      loader = new DataLoader(async (keys) => work.run(() => this.loadAll(keys, context)), { cache: false });
      this.loaders.set(work, loader);
    }
    // The batch takes one turn for all its keys, which cannot begin while this resolver has one.
    work.endTurn();
    return loader.load(key);
  }
}
