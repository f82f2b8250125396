import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { AccountsController } from './accounts.controller.js';
import { AccountsResolver } from './accounts.resolver.js';
import { ErasureService } from './erasure.service.js';
import { ExportService } from './export.service.js';
import { PasswordHashes } from './password-hashes.js';
import { PasswordsService } from './passwords.service.js';
import { ProfilesService } from './profiles.service.js';
import { SignInService } from './sign-in.service.js';

@Module({
  imports: [AccessModule, PlayersModule, GamesModule],
  controllers: [AccountsController],
  providers: [
    SignInService,
    PasswordHashes,
    PasswordsService,
    ProfilesService,
    ErasureService,
    ExportService,
    AccountsResolver,
  ],
  exports: [ProfilesService],
})
export class AccountsModule {}
