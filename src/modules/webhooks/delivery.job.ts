import { z } from 'zod';
import { defineJob } from '../jobs/job.js';
import { HOUR, MINUTE, SECOND } from '../../platform/clock.js';
import { WEBHOOK_LIMITS } from './limits.js';

/** Grouped by webhook, so an endpoint that hangs holds up only its own deliveries. */
export const DELIVERY_JOB = defineJob({
  name: 'webhook',
  payload: z.object({ deliveryId: z.uuid() }),
  // The schedule of the Standard Webhooks specification: ten attempts in a little over three days.
  retryDelays: [5 * SECOND, 5 * MINUTE, 30 * MINUTE, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR)],
  atOnce: WEBHOOK_LIMITS.deliveriesAtOnce,
});
