export { CastellanClient } from './client.js';
export { CastellanError, type ErrorCode, isCastellanError } from './errors.js';
export type { HintOptions } from './methods/hints.js';
export type { ReviewOptions } from './methods/reviews.js';
export type { CallOptions, ClientOptions, RetryOptions } from './transport.js';
export type * from './types.js';
