import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { SitesModule } from '../sites/sites.module.js';
import { AccountsController } from './accounts.controller.js';
import { AccountsResolver } from './accounts.resolver.js';
import { BlockedWordsController } from './blocked-words.controller.js';
import { BlockedWordsResolver } from './blocked-words.resolver.js';
import { ErasureService } from './erasure.service.js';
import { ExportService } from './export.service.js';
import { NameFilter } from './name-filter.js';
import { PasswordHashes } from './password-hashes.js';
import { PasswordsService } from './passwords.service.js';
import { ProfilesService } from './profiles.service.js';
import { SignInService } from './sign-in.service.js';

@Module({
  imports: [AccessModule, SitesModule, PlayersModule, GamesModule],
  controllers: [AccountsController, BlockedWordsController],
  providers: [
    NameFilter,
    SignInService,
    PasswordHashes,
    PasswordsService,
    ProfilesService,
    ErasureService,
    ExportService,
    AccountsResolver,
    BlockedWordsResolver,
  ],
  exports: [ProfilesService],
})
export class AccountsModule {}
