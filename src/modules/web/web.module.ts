import { Module, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { SitesModule } from '../sites/sites.module.js';
import { DeskController } from './desk.controller.js';
import { FrameController } from './frame.controller.js';
import { serveStaticFiles } from './static-files.js';

/** Serves the home page, the elements, the iframe page and the desk, all built from client/. */
@Module({ imports: [SitesModule], controllers: [DeskController, FrameController] })
export class WebModule implements OnModuleInit {
  constructor(private readonly host: HttpAdapterHost) {}

  onModuleInit(): void {
    serveStaticFiles(this.host.httpAdapter.getInstance());
  }
}
