import { destination, type Logger, pino, stdTimeFunctions } from 'pino';
import type { Settings } from './settings.js';

/** JSON lines on stdout. */
export class Log {
  private readonly logger: Logger;

  constructor(level: Settings['LOG_LEVEL']) {
    const formatters = { level: (label: string) => ({ level: label }) };
    this.logger = pino(
      { level, formatters, timestamp: stdTimeFunctions.isoTime },
      destination({ sync: false }),
    );
  }

  info(message: string, facts: object = {}): void {
    this.logger.info(facts, message);
  }

  /** For a fault that passes by itself, such as a lost connection. */
  warn(message: string, error: unknown, facts: object = {}): void {
    this.logger.warn({ ...facts, error: String(error) }, message);
  }

  /** Logs the stack alone: a failed query also carries its parameters, which may be secrets. */
  error(message: string, error: unknown, facts: object = {}): void {
    this.logger.error({ ...facts, error: error instanceof Error ? error.stack : String(error) }, message);
  }
}
