import { MethodGroup } from './method-group.js';
import * as groups from './methods/index.js';
import { type ClientOptions, Transport } from './transport.js';

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type Methods = Intersection<InstanceType<(typeof groups)[keyof typeof groups]>>;

class Combined extends MethodGroup {}
for (const group of Object.values(groups)) {
  const { constructor: _, ...methods } = Object.getOwnPropertyDescriptors(group.prototype);
  Object.defineProperties(Combined.prototype, methods);
}
const AllMethods = Combined as unknown as new (http: Transport) => Methods;

/** Castellan's REST API, one method a route. A client acts for one site and player, and never changes. */
export class CastellanClient extends AllMethods {
  readonly #options: ClientOptions;

  constructor(options: ClientOptions) {
    super(new Transport({ ...options }));
    this.#options = { ...options };
  }

  /** A client like this one that acts as the token's player. */
  withToken(token: string | undefined): CastellanClient {
    return new CastellanClient({ ...this.#options, token });
  }

  /** The server's time in epoch milliseconds, as learnt from its answers: for clocks and countdowns. */
  serverNow(): number {
    return Date.now() + this.http.clockOffsetMs;
  }
}
