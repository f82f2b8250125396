import { type Job, type Processor, type Queue, Worker, type WorkerOptions } from 'bullmq';
import { SECOND } from '../clock.js';

export type WorkerTuning = Omit<WorkerOptions, 'connection'>;

export type OnError = (error: Error) => void;

/** BullMQ on Redis or on Postgres. Past this point the two look the same. */
export interface QueueBackend {
  queue(name: string): Promise<Queue>;
  worker(name: string, processor: Processor, tuning: WorkerTuning): Promise<Worker>;
  /** Rejects unless a job could be stored now. */
  ping(): Promise<unknown>;
  close(): Promise<void>;
}

/** When the server refuses to hand out a job, as a read-only one does, BullMQ's worker asks again with no pause. */
export class PausingWorker extends Worker {
  protected override async moveToActive(token: string, name?: string): Promise<Job> {
    try {
      return await super.moveToActive(token, name);
    } catch (error) {
      if (!this.closing) await this.delay(SECOND / 2);
      throw error;
    }
  }
}
