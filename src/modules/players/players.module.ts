import { Module } from '@nestjs/common';
import { PlayerDirectory } from './player-directory.js';
import { PlayerExports } from './player-exports.js';
import { PlayersService } from './players.service.js';
import { TokensService } from './tokens.service.js';

const SERVICES = [PlayersService, PlayerDirectory, TokensService, PlayerExports];

@Module({ providers: SERVICES, exports: SERVICES })
export class PlayersModule {}
