import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { JobsModule } from '../jobs/jobs.module.js';
import { PlayersModule } from '../players/players.module.js';
import { SitesModule } from '../sites/sites.module.js';
import { DeliveriesService } from './deliveries.service.js';
import { DeliveryRemoval } from './delivery-removal.js';
import { EventSources } from './event-sources.js';
import { Outbox } from './outbox.js';
import { Sender } from './sender.js';
import { WebhooksController } from './webhooks.controller.js';
import { WebhooksResolver } from './webhooks.resolver.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [AccessModule, JobsModule, PlayersModule, SitesModule],
  controllers: [WebhooksController],
  providers: [
    WebhooksService,
    DeliveriesService,
    DeliveryRemoval,
    Outbox,
    Sender,
    EventSources,
    WebhooksResolver,
  ],
})
export class WebhooksModule {}
