import { Module } from '@nestjs/common';
import { PlayerExports } from './player-exports.js';
import { PlayersService } from './players.service.js';
import { TokensService } from './tokens.service.js';

const SERVICES = [PlayersService, TokensService, PlayerExports];

@Module({ providers: SERVICES, exports: SERVICES })
export class PlayersModule {}
