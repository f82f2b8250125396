/** A search ends with `unknown` at whichever limit it meets first. */
export interface Budget {
  positions?: number;
  milliseconds?: number;
  /** The cap on the search tables. */
  megabytes?: number;
  /** Polled every few milliseconds, so that another thread can call the search off. */
  shouldStop?: () => boolean;
  /** The clock that `milliseconds` goes by, for a caller whose `shouldStop` can pause the search. */
  now?: () => number;
}
