import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { SitesModule } from '../sites/sites.module.js';
import { KeysController } from './keys.controller.js';
import { KeysResolver } from './keys.resolver.js';
import { KeysService } from './keys.service.js';

@Module({
  imports: [AccessModule, SitesModule],
  controllers: [KeysController],
  providers: [KeysService, KeysResolver],
})
export class KeysModule {}
