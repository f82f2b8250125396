import { MethodGroup, path } from '../method-group.js';
import type { CallOptions } from '../transport.js';
import type * as Api from '../types.js';

/** All of these need a secret key. */
export class WebhookMethods extends MethodGroup {
  createWebhook(input: Api.WebhookInput, options?: CallOptions): Promise<Api.Webhook> {
    return this.http.post('webhooks', input, options);
  }

  listWebhooks(query: Api.PageQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Webhook>> {
    return this.http.get('webhooks', query, options);
  }

  deleteWebhook(id: string, options?: CallOptions): Promise<void> {
    return this.http.delete(path`webhooks/${id}`, undefined, options);
  }

  pingWebhook(id: string, options?: CallOptions): Promise<Api.Delivery> {
    return this.http.post(path`webhooks/${id}/ping`, {}, options);
  }

  listDeliveries(
    webhookId: string,
    query: Api.PageQuery = {},
    options?: CallOptions,
  ): Promise<Api.Page<Api.Delivery>> {
    return this.http.get(path`webhooks/${webhookId}/deliveries`, query, options);
  }

  retryDelivery(webhookId: string, deliveryId: string, options?: CallOptions): Promise<Api.Delivery> {
    return this.http.post(path`webhooks/${webhookId}/deliveries/${deliveryId}/retry`, {}, options);
  }
}
