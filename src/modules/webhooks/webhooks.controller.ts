import { Body, Controller, Delete, Get, Param, Patch, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { Operation } from '../../platform/api/operation.js';
import { type Page, pageQuery, type PageRequest, pageShape } from '../../platform/api/page.js';
import { DeliveriesService } from './deliveries.service.js';
import {
  Delivery,
  DeliveryId,
  RotateSecretInput,
  UpdateWebhookInput,
  Webhook,
  WebhookId,
  WebhookInput,
} from './webhooks.dto.js';
import { WebhooksService } from './webhooks.service.js';

const Id = Param('id', { schema: WebhookId });
const PageQuery = Query({ schema: z.strictObject(pageQuery()) });

@ApiTags('webhooks')
@Controller('v1/webhooks')
export class WebhooksController {
  constructor(
    private readonly webhooks: WebhooksService,
    private readonly deliveries: DeliveriesService,
  ) {}

  @Post()
  @Access('site')
  @Operation({
    id: 'createWebhook',
    summary: "Have the site's events posted to a URL",
    description: 'They are signed as the Standard Webhooks specification says.',
    idempotent: true,
    answers: { 201: ['The webhook, with its secret.', Webhook] },
  })
  create(
    @CurrentCaller() caller: Caller,
    @Body({ schema: WebhookInput }) input: WebhookInput,
  ): Promise<Webhook> {
    return this.webhooks.create(caller, input);
  }

  @Get()
  @Access('site')
  @Operation({
    id: 'webhooks',
    summary: "List the site's webhooks",
    answers: { 200: ['The webhooks.', pageShape(Webhook)] },
  })
  list(@CurrentCaller() caller: Caller, @PageQuery page: PageRequest): Promise<Page<Webhook>> {
    return this.webhooks.list(caller, page);
  }

  @Patch(':id')
  @Access('site')
  @Operation({
    id: 'updateWebhook',
    summary: "Change a webhook's URL or events",
    description: 'Its secret and its pending deliveries stay.',
    idempotent: true,
    answers: { 200: ['The webhook.', Webhook] },
  })
  update(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Body({ schema: UpdateWebhookInput }) input: UpdateWebhookInput,
  ): Promise<Webhook> {
    return this.webhooks.update(caller, id, input);
  }

  @Post(':id/rotate-secret')
  @Access('site')
  @Operation({
    id: 'rotateWebhookSecret',
    summary: "Replace a webhook's secret",
    description: 'During the grace period each delivery carries two signatures, one by each secret.',
    idempotent: true,
    answers: { 200: ['The webhook, with its new secret.', Webhook] },
  })
  rotateSecret(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Body({ schema: RotateSecretInput }) input: RotateSecretInput,
  ): Promise<Webhook> {
    return this.webhooks.rotateSecret(caller, id, input);
  }

  @Delete(':id')
  @Access('site')
  @Operation({
    id: 'deleteWebhook',
    summary: 'Delete a webhook',
    idempotent: true,
    answers: { 204: ['The webhook is gone, with its deliveries.'] },
  })
  delete(@CurrentCaller() caller: Caller, @Id id: string): Promise<void> {
    return this.webhooks.delete(caller, id);
  }

  @Post(':id/ping')
  @Access('site')
  @Operation({
    id: 'pingWebhook',
    summary: 'Send a ping, and enable a disabled webhook',
    idempotent: true,
    answers: { 202: ["The ping's delivery.", Delivery] },
  })
  async ping(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Delivery> {
    return accepted(reply, id, await this.deliveries.ping(caller, id));
  }

  @Get(':id/deliveries')
  @Access('site')
  @Operation({
    id: 'deliveries',
    summary: "List a webhook's deliveries",
    answers: { 200: ['Those of the last week, newest first.', pageShape(Delivery)] },
  })
  listDeliveries(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @PageQuery page: PageRequest,
  ): Promise<Page<Delivery>> {
    return this.deliveries.list(caller, id, page);
  }

  @Post(':id/deliveries/:deliveryId/retry')
  @Access('site')
  @Operation({
    id: 'retryDelivery',
    summary: 'Send a delivery again now',
    idempotent: true,
    answers: { 202: ['The delivery.', Delivery] },
  })
  async retry(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Param('deliveryId', { schema: DeliveryId }) deliveryId: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Delivery> {
    return accepted(reply, id, await this.deliveries.retry(caller, id, deliveryId));
  }
}

function accepted(reply: FastifyReply, webhookId: string, delivery: Delivery): Delivery {
  reply.header('location', `/v1/webhooks/${webhookId}/deliveries`);
  return delivery;
}
