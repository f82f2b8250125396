// The statements that every event runs, which are prepared, and those that TypeORM cannot say.
import { BATCH_ROWS } from '../../platform/database/batches.js';
import { prepared, statement } from '../../platform/database/statements.js';
import type { DeliveryEntity, WebhookEntity } from './webhook.entity.js';
import type { DeliveryStatus, EventType } from './webhooks.dto.js';

export type Subscriber = Pick<WebhookEntity, 'id' | 'siteId'>;

export const subscribersOf = prepared<Subscriber, { siteId: string; type: EventType }>(
  'webhook-subscribers',
  'SELECT id, "siteId" FROM webhooks WHERE "siteId" = :siteId AND enabled AND :type = ANY (events)',
);

type NewDelivery = Pick<
  DeliveryEntity,
  'id' | 'webhookId' | 'type' | 'body' | 'playerId' | 'playerErased' | 'createdAt'
>;

export const insertDelivery = prepared<never, NewDelivery>(
  'insert-delivery',
  `INSERT INTO webhook_deliveries (id, "webhookId", type, body, "playerId", "playerErased", "createdAt", status, attempts)
  VALUES (:id, :webhookId, :type, :body, :playerId, :playerErased, :createdAt, 'pending', 0)`,
);

type DeliveryToSend = Pick<DeliveryEntity, 'webhookId' | 'body'> &
  Pick<WebhookEntity, 'url' | 'enabled' | 'secret' | 'previousSecret' | 'previousSecretUntil'>;

/** No row if the delivery or its webhook has been deleted. */
export const deliveryToSend = prepared<DeliveryToSend, { id: string }>(
  'delivery-to-send',
  `SELECT "webhookId", body, url, enabled, secret, "previousSecret", "previousSecretUntil"
  FROM webhook_deliveries delivery JOIN webhooks ON webhooks.id = "webhookId" WHERE delivery.id = :id`,
);

type Attempt = Pick<DeliveryEntity, 'id' | 'responseStatus' | 'error'> & {
  status: DeliveryStatus;
  now: Date;
};

/** A deleted player's `externalId` is kept only until the site has been told it. */
export const recordAttempt = prepared<never, Attempt>(
  'record-delivery-attempt',
  `UPDATE webhook_deliveries SET attempts = attempts + 1, "lastAttemptAt" = :now,
    "responseStatus" = :responseStatus, error = :error,
    status = CASE WHEN :status = 'pending' THEN status ELSE :status END,
    body = CASE WHEN "playerErased" AND :status = 'delivered'
      THEN jsonb_set(body::jsonb, '{data,externalId}', 'null')::text ELSE body END
  WHERE id = :id`,
);

/** Starting `after` the last batch, it does not walk over the rows that earlier ones deleted. */
export const deleteSomeDeliveries = statement<
  { rows: number; last: string },
  { webhookId: string; after: string }
>(`
  WITH deleted AS (
    DELETE FROM webhook_deliveries WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM webhook_deliveries WHERE "webhookId" = :webhookId AND number > :after
      ORDER BY number LIMIT ${BATCH_ROWS} FOR UPDATE
    )) RETURNING number
  )
  SELECT count(*)::int AS rows, max(number) AS last FROM deleted`);
