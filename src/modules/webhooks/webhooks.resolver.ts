import { Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { Arg, Arguments, Input, typeOf } from '../../platform/api/graphql.js';
import {
  connectionShape,
  fromRelay,
  type Page,
  relayArguments,
  type RelayRequest,
} from '../../platform/api/page.js';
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

const Id = Arg('id', WebhookId);

@Resolver(typeOf(Webhook))
@Access('site')
export class WebhooksResolver {
  constructor(
    private readonly service: WebhooksService,
    private readonly deliveryService: DeliveriesService,
  ) {}

  @Query(typeOf(connectionShape(Webhook)), { description: "The site's webhooks. Needs a secret key." })
  webhooks(
    @CurrentCaller() caller: Caller,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Page<Webhook>> {
    return this.service.list(caller, fromRelay(page));
  }

  @Mutation(typeOf(Webhook), { description: "Has the site's events posted to a URL. Needs a secret key." })
  createWebhook(@CurrentCaller() caller: Caller, @Input(WebhookInput) input: WebhookInput): Promise<Webhook> {
    return this.service.create(caller, input);
  }

  @Mutation(typeOf(Webhook), {
    description: "Changes a webhook's URL or events. Its pending deliveries stay.",
  })
  updateWebhook(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Input(UpdateWebhookInput) input: UpdateWebhookInput,
  ): Promise<Webhook> {
    return this.service.update(caller, id, input);
  }

  @Mutation(typeOf(Webhook), {
    description: "Replaces a webhook's secret. Both sign during the grace period.",
  })
  rotateWebhookSecret(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Input(RotateSecretInput) input: RotateSecretInput,
  ): Promise<Webhook> {
    return this.service.rotateSecret(caller, id, input);
  }

  @Mutation(() => Boolean, { description: 'Deletes a webhook and its deliveries. Always true.' })
  deleteWebhook(@CurrentCaller() caller: Caller, @Id id: string): Promise<true> {
    return this.service.delete(caller, id).then(() => true);
  }

  @Mutation(typeOf(Delivery), { description: 'Sends a ping, and enables a disabled webhook.' })
  pingWebhook(@CurrentCaller() caller: Caller, @Id id: string): Promise<Delivery> {
    return this.deliveryService.ping(caller, id);
  }

  @Mutation(typeOf(Delivery), { description: 'Sends a delivery again now.' })
  retryDelivery(
    @CurrentCaller() caller: Caller,
    @Arg('webhookId', WebhookId) webhookId: string,
    @Arg('deliveryId', DeliveryId) deliveryId: string,
  ): Promise<Delivery> {
    return this.deliveryService.retry(caller, webhookId, deliveryId);
  }

  @ResolveField(typeOf(connectionShape(Delivery)), {
    description: 'The deliveries of the last week, newest first.',
  })
  deliveries(
    @CurrentCaller() caller: Caller,
    @Parent() webhook: Webhook,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Page<Delivery>> {
    return this.deliveryService.list(caller, webhook.id, fromRelay(page));
  }
}
