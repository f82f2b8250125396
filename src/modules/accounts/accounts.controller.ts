import { Body, Controller, Delete, Get, Param, Patch, Post, Query, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Page, pageQuery, type PageRequest, pageShape } from '../../platform/api/page.js';
import { Operation } from '../../platform/api/operation.js';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller, type PlayerCaller } from '../access/caller.js';
import { Player, Session } from '../players/players.dto.js';
import {
  LoginInput,
  PasswordChangeInput,
  PlayerExport,
  PlayerFilter,
  PlayerId,
  PlayerInput,
  PlayerUpdateInput,
  RegistrationInput,
  SiteInfo,
  toSiteInfo,
} from './accounts.dto.js';
import { ExportService } from './export.service.js';
import { PasswordsService } from './passwords.service.js';
import { ProfilesService } from './profiles.service.js';
import { SignInService } from './sign-in.service.js';

const Id = Param('id', { schema: PlayerId });

@ApiTags('players')
@Controller('v1')
export class AccountsController {
  constructor(
    private readonly signIn: SignInService,
    private readonly passwords: PasswordsService,
    private readonly exports: ExportService,
    private readonly profiles: ProfilesService,
  ) {}

  @Post('players')
  @Access('anyone')
  @Operation({
    id: 'createPlayer',
    summary: "Get a token for a guest, or for a site's own user",
    answers: { 201: ['The player and their token.', Session] },
  })
  create(
    @CurrentCaller() caller: Caller,
    @Body({ schema: PlayerInput }) input: PlayerInput,
  ): Promise<Session> {
    return this.signIn.createPlayer(caller, input);
  }

  @Post('auth/register')
  @Access('anyone')
  @Operation({
    id: 'register',
    summary: 'Register with a password',
    description:
      "Sent with a guest's token, it makes that guest a member. Only on sites that allow registration.",
    answers: { 201: ['The member and their token.', Session] },
  })
  register(
    @CurrentCaller() caller: Caller,
    @Body({ schema: RegistrationInput }) input: RegistrationInput,
  ): Promise<Session> {
    return this.passwords.register(caller, input);
  }

  @Post('auth/login')
  @Access('anyone')
  @Operation({
    id: 'login',
    summary: 'Log in with a password',
    description: "Sent with a guest's token, it gives that guest's games to the member.",
    answers: { 200: ['The member and a new token.', Session] },
  })
  login(@CurrentCaller() caller: Caller, @Body({ schema: LoginInput }) input: LoginInput): Promise<Session> {
    return this.passwords.login(caller, input);
  }

  @Post('auth/logout')
  @Access('player')
  @Operation({
    id: 'logout',
    summary: 'Give up this token',
    description: 'A token that the player had as a guest ends too.',
    answers: { 204: ['The token no longer works.'] },
  })
  logout(@CurrentCaller() caller: Caller): Promise<void> {
    return this.signIn.logout(caller);
  }

  @Post('auth/password')
  @Access('member')
  @Operation({
    id: 'changePassword',
    summary: 'Change the password',
    description: '`FORBIDDEN` if `current` is wrong.',
    idempotent: true,
    answers: { 204: ["The password is changed, and the player's other tokens no longer work."] },
  })
  changePassword(
    @CurrentCaller() caller: PlayerCaller,
    @Body({ schema: PasswordChangeInput }) input: PasswordChangeInput,
  ): Promise<void> {
    return this.passwords.change(caller, input);
  }

  @Get('players')
  @Access('site', { scopes: ['moderation'] })
  @Operation({
    id: 'players',
    summary: "List the site's players",
    description: 'Members before guests, and the newest first.',
    answers: { 200: ['The players.', pageShape(Player)] },
  })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: PlayerFilter.extend(pageQuery()) }) query: PlayerFilter & PageRequest,
  ): Promise<Page<Player>> {
    return this.profiles.list(caller, query, query);
  }

  @Get('players/:id')
  @Access('owner', { scopes: ['moderation'] })
  @Operation({
    id: 'player',
    summary: 'Get a player',
    answers: { 200: ['The player.', Player] },
  })
  get(@CurrentCaller() caller: Caller, @Id id: string): Promise<Player> {
    return this.profiles.get(caller, id);
  }

  @Patch('players/:id')
  @Access('owner', { scopes: ['moderation'] })
  @Operation({
    id: 'updatePlayer',
    summary: 'Rename or ban a player, or lock their name',
    idempotent: true,
    answers: { 200: ['The player.', Player] },
  })
  update(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Body({ schema: PlayerUpdateInput }) input: PlayerUpdateInput,
  ): Promise<Player> {
    return this.profiles.update(caller, id, input);
  }

  @Delete('players/:id')
  @Access('owner', { scopes: ['moderation'] })
  @Operation({
    id: 'deletePlayer',
    summary: 'Delete a player and all their data',
    idempotent: true,
    answers: { 204: ['The player is gone, with their tokens, games, hints and leaderboard entries.'] },
  })
  delete(@CurrentCaller() caller: Caller, @Id id: string): Promise<void> {
    return this.profiles.delete(caller, id);
  }

  @Get('players/:id/export')
  @Access('owner', { scopes: ['moderation'] })
  @Operation({
    id: 'exportPlayer',
    summary: 'Download all that is held on a player',
    answers: {
      200: [
        'One document, streamed. It is cut short, and so is not JSON, if the export fails.',
        PlayerExport,
      ],
    },
  })
  async export(@CurrentCaller() caller: Caller, @Id id: string): Promise<StreamableFile> {
    return new StreamableFile(await this.exports.open(caller, id), {
      type: 'application/json; charset=utf-8',
      disposition: 'attachment; filename="castellan-player.json"',
    });
  }

  @Get('site')
  @Access('anyone', ANY_SCOPE)
  @Operation({
    id: 'site',
    summary: "Get the caller's site",
    answers: { 200: ['The site.', SiteInfo] },
  })
  site(@CurrentCaller() caller: Caller): SiteInfo {
    return toSiteInfo(caller.site);
  }
}
