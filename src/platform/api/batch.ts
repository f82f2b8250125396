import DataLoader from 'dataloader';

type Load<Key, Value> = (keys: readonly Key[]) => Promise<Value[]>;

/** Gathers the loads that one GraphQL operation makes in a tick into one call. */
export class Batch<Key, Value> {
  private readonly loaders = new WeakMap<object, DataLoader<Key, Value>>();

  /** `loadAll` returns a value for each key, in their order. */
  constructor(private readonly loadAll: Load<Key, Value>) {}

  load(context: object, key: Key): Promise<Value> {
    let loader = this.loaders.get(context);
    if (!loader) {
      // Never cached: a subscription keeps its context for as long as it lives.
      loader = new DataLoader(this.loadAll, { cache: false });
      this.loaders.set(context, loader);
    }
    return loader.load(key);
  }
}
