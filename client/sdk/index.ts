export { CastellanClient, type HintOptions, type ReviewOptions } from './client.js';
export { CastellanError, type ErrorCode, isCastellanError } from './errors.js';
export type { CallOptions, ClientOptions, RetryOptions } from './transport.js';
export type * from './types.js';
