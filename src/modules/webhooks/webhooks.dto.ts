import { z } from 'zod';
import { choice, Id, input, plainText, shape, Time } from '../../platform/api/shape.js';
import type { DeliveryEntity, WebhookEntity } from './webhook.entity.js';

export const EVENT_TYPES = [
  'game.won',
  'game.ranked',
  'game.voided',
  'game.reinstated',
  'challenge.ended',
  'player.deleted',
] as const;
export type EventType = (typeof EVENT_TYPES)[number];

export const WebhookId = Id.describe("The webhook's id.");
export const DeliveryId = Id.describe("The delivery's id, which every attempt sends as `webhook-id`.");

export const Webhook = shape('Webhook', "An endpoint that is told of its site's events.", {
  id: WebhookId,
  url: z.string().describe('Where the events are posted. A password in it is shown as `***`.'),
  events: z.array(z.enum(EVENT_TYPES)).describe('The types of event that it gets.'),
  enabled: z.boolean().describe('False once it has answered 410. A ping or a new URL enables it again.'),
  secret: z
    .string()
    .nullable()
    .describe('The key that verifies its deliveries. Null except when it is created or rotated.'),
  createdAt: Time.describe('When it was created.'),
});
export type Webhook = z.infer<typeof Webhook>;

const Url = plainText(2000)
  .refine((text) => /^https?:$/.test(URL.parse(text)?.protocol ?? ''), 'Expected an http or https URL')
  .describe('Where to post the events. A user and password in it are sent as basic authentication.');
const EventTypes = z.array(z.enum(EVENT_TYPES)).min(1).max(100).optional();

export const WebhookInput = input('WebhookInput', 'A new webhook.', {
  url: Url,
  events: EventTypes.describe(`The types of event to post. By default all: ${EVENT_TYPES.join(', ')}.`),
});
export type WebhookInput = z.infer<typeof WebhookInput>;

export const UpdateWebhookInput = input('UpdateWebhookInput', 'What to change in a webhook.', {
  url: Url.optional().describe(
    'Where to post from now on, pending deliveries too. A new URL enables the webhook.',
  ),
  events: EventTypes.describe('The types of event to post from now on.'),
});
export type UpdateWebhookInput = z.infer<typeof UpdateWebhookInput>;

export const RotateSecretInput = input('RotateSecretInput', 'How to replace a secret.', {
  graceHours: z
    .int()
    .min(0)
    .max(168)
    .default(24)
    .describe('For how long the old secret signs too, up to 168. Give 0 for one that has leaked.'),
});
export type RotateSecretInput = z.infer<typeof RotateSecretInput>;

const DeliveryStatus = choice('DeliveryStatus', 'How far a delivery has got.', {
  pending: 'Waiting for its first attempt, or its next.',
  delivered: 'Answered with a 2xx status.',
  failed: 'Out of attempts, or its webhook was disabled. It can be retried.',
});
export type DeliveryStatus = z.infer<typeof DeliveryStatus>;

export const Delivery = shape('Delivery', 'One event on its way to one webhook.', {
  id: DeliveryId,
  type: z.string().describe("The event's type, or `ping`."),
  status: DeliveryStatus.describe('How far it has got.'),
  attempts: z.int().describe('How many times it was sent.'),
  responseStatus: z.int().nullable().describe("The HTTP status of the last attempt's answer."),
  error: z.string().nullable().describe('Why the last attempt got no answer.'),
  createdAt: Time.describe('When the event happened.'),
  lastAttemptAt: Time.nullable().describe('When the last attempt ended.'),
});
export type Delivery = z.infer<typeof Delivery>;

export function withoutPassword(text: string): string {
  const url = new URL(text);
  url.password &&= '***';
  return url.href;
}

export function toWebhook({ id, url, events, enabled, createdAt }: WebhookEntity): Webhook {
  return { id, url: withoutPassword(url), events, enabled, secret: null, createdAt: createdAt.toISOString() };
}

export function toDelivery(row: Omit<DeliveryEntity, 'number'>): Delivery {
  const { id, type, status, attempts, responseStatus, error, createdAt, lastAttemptAt } = row;
  const times = { createdAt: createdAt.toISOString(), lastAttemptAt: lastAttemptAt?.toISOString() ?? null };
  return { id, type, status, attempts, responseStatus, error, ...times };
}
