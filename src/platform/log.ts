import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import { SECOND } from './clock.js';
import type { Settings } from './settings.js';

const REPEAT_AFTER = 10 * SECOND;

/** JSON lines on stdout. */
export class Log {
  private readonly logger: Logger;
  private readonly recentWarnings = new Set<string>();

  constructor(level: Settings['LOG_LEVEL']) {
    const formatters = { level: (label: string) => ({ level: label }) };
    this.logger = pino(
      { level, formatters, timestamp: stdTimeFunctions.isoTime },
      destination({ sync: false }),
    );
  }

  debug(message: string, facts: object = {}): void {
    this.logger.debug(facts, message);
  }

  info(message: string, facts: object = {}): void {
    this.logger.info(facts, message);
  }

  /** For a fault that passes by itself, such as a lost connection. An outage repeats it, so repeats are thinned. */
  warn(message: string, error: unknown, facts: object = {}): void {
    // A host with several addresses fails with an AggregateError, which has no message of its own.
    const cause = String(error instanceof AggregateError ? error.errors[0] : error);
    const warning = `${message} ${cause}`;
    if (this.recentWarnings.has(warning)) return;
    this.recentWarnings.add(warning);
    setTimeout(() => this.recentWarnings.delete(warning), REPEAT_AFTER).unref();
    this.logger.warn({ ...facts, error: cause }, message);
  }

  /** Logs the stack alone: a failed query also carries its parameters, which may be secrets. */
  error(message: string, error: unknown, facts: object = {}): void {
    this.logger.error({ ...facts, error: error instanceof Error ? error.stack : String(error) }, message);
  }
}
