import { Module } from '@nestjs/common';
import { VariantsController } from './variants.controller.js';
import { VariantsResolver } from './variants.resolver.js';

@Module({ controllers: [VariantsController], providers: [VariantsResolver] })
export class VariantsModule {}
