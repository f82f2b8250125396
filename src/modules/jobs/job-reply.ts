import type { FastifyReply } from 'fastify';
import { hasEnded, type JobStatus } from './jobs.dto.js';

/** REST's answer to a request for solver work: 200 if it has ended, else 202 and where to poll. */
export function replyWithJob<Job extends { status: JobStatus }>(
  reply: FastifyReply,
  location: string,
  job: Job,
): Job {
  reply.header('location', location);
  if (!hasEnded(job)) reply.status(202).header('retry-after', 1);
  return job;
}
