import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { SECOND } from './clock.js';
import { within } from './timeout.js';

export interface Reading {
  labels: Record<string, string>;
  value: number;
}

const SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30];

export class Metrics {
  private readonly registry = new Registry();
  private hasProcessMetrics = false;

  /** A histogram of durations. */
  timer(name: string, help: string, labelNames: string[]): Histogram {
    return new Histogram({ name, help, labelNames, buckets: SECONDS, registers: [this.registry] });
  }

  /** A gauge that is read at each scrape. It is left empty when the read fails or hangs, so the rest still shows. */
  gauge(name: string, help: string, labelNames: string[], read: () => Promise<Reading[]>): void {
    const gauge = new Gauge({
      name,
      help,
      labelNames,
      registers: [this.registry],
      collect: async (): Promise<void> => {
        const readings = await within(2 * SECOND, read()).catch(() => []);
        gauge.reset();
        for (const { labels, value } of readings) gauge.set(labels, value);
      },
    });
  }

  async render(): Promise<{ contentType: string; text: string }> {
    // Node's own metrics keep observers running, so they start only once somebody is looking.
    if (!this.hasProcessMetrics) collectDefaultMetrics({ register: this.registry });
    this.hasProcessMetrics = true;
    return { contentType: this.registry.contentType, text: await this.registry.metrics() };
  }
}
