import { isCastellanError } from '../sdk/index.js';
import { sleep } from '../sdk/sleep.js';
import { isOutage } from './failure.js';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 15_000;

/** Repeats a read for as long as an outage or a rate limit lasts. Any other failure is thrown, as is an abort. */
export async function keepTrying<Answer>(
  read: () => Promise<Answer>,
  { signal, onOutage }: { signal?: AbortSignal; onOutage?: () => void },
): Promise<Answer> {
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
    try {
      const answer = await read();
      signal?.throwIfAborted();
      return answer;
    } catch (error) {
      signal?.throwIfAborted();
      if (!isOutage(error) && !isCastellanError(error, 'RATE_LIMITED')) throw error;
      onOutage?.();
      await sleep(pauseMs + (isCastellanError(error) ? (error.retryAfter ?? 0) * 1000 : 0), signal);
    }
  }
}
