import { Module } from '@nestjs/common';
import { WebController } from './web.controller.js';

/** Serves the home page and the widget, both built from client/. */
@Module({ controllers: [WebController] })
export class WebModule {}
