import { isCastellanError } from '../../sdk/index.js';
import { messageOf } from '../../common/format.js';
import type { EventDetails } from './state.js';

const ORIGIN_ADVICE = " If it is running, check that the api-key's site lists this page's origin.";

/** `isKeyUntried` is for when no request with the page's key has yet been answered. */
export function errorDetail(error: unknown, isKeyUntried: boolean): EventDetails['error'] {
  const { code = 'UNEXPECTED_RESPONSE', status = null } = isCastellanError(error) ? error : {};
  // A browser reports a refused origin as no more than a failed connection.
  const advice = isKeyUntried && code === 'NETWORK_ERROR' ? ORIGIN_ADVICE : '';
  return { code, status, message: messageOf(error) + advice };
}
