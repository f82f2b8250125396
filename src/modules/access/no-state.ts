// A state holds the face-down cards, so no answer may hold a state. `@Access`, which every route has, checks that.
import type { State } from '../../core/families/family.js';

/** Some types refer to themselves, so the search ends at this depth. */
type MostDepth = 8;

type StatesIn<Value, Path extends unknown[] = []> = Path['length'] extends MostDepth
  ? never
  : Value extends State
    ? State
    : Value extends Promise<infer Inner> | AsyncIterable<infer Inner> | readonly (infer Inner)[]
      ? StatesIn<Inner, [...Path, Value]>
      : Value extends object
        ? { [Key in keyof Value]-?: StatesIn<Value[Key], [...Path, Value]> }[keyof Value]
        : never;

/** A method decorator that does not compile on a method whose answer has a `State` anywhere in it. */
export type NoStateDecorator = <Answer>(
  target: object,
  key: string | symbol,
  descriptor: { value?: (...args: never[]) => Answer } & ([StatesIn<Answer>] extends [never]
    ? unknown
    : 'Answer with the view of a state, not with the state'),
) => void;
