import DataLoader from 'dataloader';

type Load<Key, Value, Context> = (keys: readonly Key[], context: Context) => Promise<Value[]>;

/** An operation's resolvers take turns, so that it cannot take every database connection. */
export interface Turns {
  run<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Ends the current resolver's turn before it has its result. */
  leave(): void;
}

/** Gathers the loads that one GraphQL operation makes in a tick into one call. */
export class Batch<Key, Value, Context extends object = object> {
  private readonly loaders = new WeakMap<object, DataLoader<Key, Value>>();

  /** `loadAll` returns a value for each key, in their order. */
  constructor(private readonly loadAll: Load<Key, Value, Context>) {}

  /** `context` is the resolver's `@Context()`. */
  load(context: Context, key: Key): Promise<Value> {
    const { work } = context as { work: Turns };
    let loader = this.loaders.get(work);
    if (!loader) {
      // Never cached: a later mutation of the operation may change the value.
      loader = new DataLoader((keys) => work.run(() => this.loadAll(keys, context)), { cache: false });
      this.loaders.set(work, loader);
    }
    // The batch takes one turn for all its keys, and the other resolvers must run now to add theirs.
    work.leave();
    return loader.load(key);
  }
}
