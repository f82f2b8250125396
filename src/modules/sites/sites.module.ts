import { Module } from '@nestjs/common';
import { RestrictedKeys } from './restricted-keys.js';
import { SitesService } from './sites.service.js';

@Module({ providers: [SitesService, RestrictedKeys], exports: [SitesService, RestrictedKeys] })
export class SitesModule {}
