import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { type Page, pageQuery, type PageRequest, pageShape } from '../platform/api/page.js';
import { Body, Path, Query, Route } from '../platform/api/rest.js';
import { type Caller, CurrentCaller } from '../players/caller.js';
import { Player, Session } from '../players/players.dto.js';
import {
  LoginInput,
  PlayerId,
  PlayerInput,
  PlayerUpdateInput,
  RegistrationInput,
  SiteInfo,
  toSiteInfo,
  VariantStats,
} from './accounts.dto.js';
import { ProfilesService } from './profiles.service.js';
import { SessionsService } from './sessions.service.js';
import { StatsService } from './stats.service.js';

const Id = Path('id', PlayerId);

@ApiTags('players')
@Controller()
export class AccountsController {
  constructor(
    private readonly sessions: SessionsService,
    private readonly profiles: ProfilesService,
    private readonly stats: StatsService,
  ) {}

  @Route('POST', '/players', {
    id: 'createPlayer',
    summary: "Get a token for a guest, or for a site's own user",
    access: 'anyone',
    answers: { 201: ['The player and their token.', Session] },
  })
  create(@CurrentCaller() caller: Caller, @Body(PlayerInput) input: PlayerInput): Promise<Session> {
    return this.sessions.createPlayer(caller, input);
  }

  @Route('POST', '/auth/register', {
    id: 'register',
    summary: 'Register with a password',
    description:
      "Sent with a guest's token, it makes that guest a member. Only on sites that allow registration.",
    access: 'anyone',
    answers: { 201: ['The member and their token.', Session] },
  })
  register(
    @CurrentCaller() caller: Caller,
    @Body(RegistrationInput) input: RegistrationInput,
  ): Promise<Session> {
    return this.sessions.register(caller, input);
  }

  @Route('POST', '/auth/login', {
    id: 'login',
    summary: 'Log in with a password',
    description: "Sent with a guest's token, it gives that guest's games to the member.",
    access: 'anyone',
    answers: { 200: ['The member and a new token.', Session] },
  })
  login(@CurrentCaller() caller: Caller, @Body(LoginInput) input: LoginInput): Promise<Session> {
    return this.sessions.login(caller, input);
  }

  @Route('POST', '/auth/logout', {
    id: 'logout',
    summary: 'Give up this token',
    access: 'player',
    answers: { 204: ['The token no longer works.'] },
  })
  logout(@CurrentCaller() caller: Caller): Promise<void> {
    return this.sessions.logout(caller);
  }

  @Route('GET', '/players/:id', {
    id: 'player',
    summary: 'Get a player',
    access: 'owner',
    answers: { 200: ['The player.', Player] },
  })
  get(@CurrentCaller() caller: Caller, @Id id: string): Promise<Player> {
    return this.profiles.get(caller, id);
  }

  @Route('PATCH', '/players/:id', {
    id: 'updatePlayer',
    summary: 'Rename a player',
    access: 'owner',
    idempotent: true,
    answers: { 200: ['The player.', Player] },
  })
  update(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Body(PlayerUpdateInput) input: PlayerUpdateInput,
  ): Promise<Player> {
    return this.profiles.update(caller, id, input);
  }

  @Route('DELETE', '/players/:id', {
    id: 'deletePlayer',
    summary: 'Delete a player and all their data',
    access: 'owner',
    idempotent: true,
    answers: { 204: ['The player is gone, with their tokens, games, hints and leaderboard entries.'] },
  })
  delete(@CurrentCaller() caller: Caller, @Id id: string): Promise<void> {
    return this.profiles.delete(caller, id);
  }

  @Route('GET', '/players/:id/stats', {
    id: 'playerStats',
    summary: "Get a player's record",
    access: 'owner',
    answers: { 200: ['One item for each variant.', pageShape(VariantStats)] },
  })
  async getStats(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Query(z.strictObject(pageQuery())) page: PageRequest,
  ): Promise<Page<VariantStats>> {
    return this.stats.get(caller, await this.profiles.get(caller, id), page);
  }

  @Route('GET', '/site', {
    id: 'site',
    summary: "Get the caller's site",
    access: 'anyone',
    answers: { 200: ['The site.', SiteInfo] },
  })
  site(@CurrentCaller() caller: Caller): SiteInfo {
    return toSiteInfo(caller.site);
  }
}
