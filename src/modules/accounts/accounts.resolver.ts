import { Mutation, Query, Resolver } from '@nestjs/graphql';
import { Arg, Arguments, Input, typeOf } from '../../platform/api/graphql.js';
import {
  connectionShape,
  fromRelay,
  type Page,
  relayArguments,
  type RelayRequest,
} from '../../platform/api/page.js';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller, type PlayerCaller, requirePlayer } from '../access/caller.js';
import { Player, Session } from '../players/players.dto.js';
import {
  LoginInput,
  PasswordChangeInput,
  PlayerFilter,
  PlayerId,
  PlayerInput,
  PlayerUpdateInput,
  RegistrationInput,
  SiteInfo,
  toSiteInfo,
} from './accounts.dto.js';
import { PasswordsService } from './passwords.service.js';
import { ProfilesService } from './profiles.service.js';
import { SignInService } from './sign-in.service.js';

const Id = Arg('id', PlayerId);

@Resolver(typeOf(Player))
export class AccountsResolver {
  constructor(
    private readonly signIn: SignInService,
    private readonly passwords: PasswordsService,
    private readonly profiles: ProfilesService,
  ) {}

  @Query(typeOf(Player), { description: 'The player whom the token names.' })
  @Access('player')
  me(@CurrentCaller() caller: Caller): Player {
    return requirePlayer(caller);
  }

  @Query(typeOf(Player), { description: "The caller, or with a secret key, any of the site's players." })
  @Access('owner', { scopes: ['moderation'] })
  player(@CurrentCaller() caller: Caller, @Id id: string): Promise<Player> {
    return this.profiles.get(caller, id);
  }

  @Query(typeOf(connectionShape(Player)), {
    description: "The site's players: members before guests, and the newest first.",
  })
  @Access('site', { scopes: ['moderation'] })
  players(
    @CurrentCaller() caller: Caller,
    @Arg('filter', PlayerFilter.prefault({}).describe('Which players to list.')) filter: PlayerFilter,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Page<Player>> {
    return this.profiles.list(caller, filter, fromRelay(page));
  }

  @Query(typeOf(SiteInfo), { description: 'The site that the caller belongs to.' })
  @Access('anyone', ANY_SCOPE)
  site(@CurrentCaller() caller: Caller): SiteInfo {
    return toSiteInfo(caller.site);
  }

  @Mutation(typeOf(Session), { description: "Gives a token to a new guest, or to a site's own user." })
  @Access('anyone')
  createPlayer(@CurrentCaller() caller: Caller, @Input(PlayerInput) input: PlayerInput): Promise<Session> {
    return this.signIn.createPlayer(caller, input);
  }

  @Mutation(typeOf(Session), { description: 'Registers with a password. A guest keeps their games.' })
  @Access('anyone')
  register(
    @CurrentCaller() caller: Caller,
    @Input(RegistrationInput) input: RegistrationInput,
  ): Promise<Session> {
    return this.passwords.register(caller, input);
  }

  @Mutation(typeOf(Session), { description: "Logs in with a password. A guest's games go to the member." })
  @Access('anyone')
  login(@CurrentCaller() caller: Caller, @Input(LoginInput) input: LoginInput): Promise<Session> {
    return this.passwords.login(caller, input);
  }

  @Mutation(() => Boolean, { description: 'Gives up this token. Always true.' })
  @Access('player')
  logout(@CurrentCaller() caller: Caller): Promise<true> {
    return this.signIn.logout(caller).then(() => true);
  }

  @Mutation(() => Boolean, {
    description: "Changes the password, and ends the player's other tokens. Always true.",
  })
  @Access('member')
  changePassword(
    @CurrentCaller() caller: PlayerCaller,
    @Input(PasswordChangeInput) input: PasswordChangeInput,
  ): Promise<true> {
    return this.passwords.change(caller, input).then(() => true);
  }

  @Mutation(typeOf(Player), { description: 'Renames or bans a player, or locks their name.' })
  @Access('owner', { scopes: ['moderation'] })
  updatePlayer(
    @CurrentCaller() caller: Caller,
    @Id id: string,
    @Input(PlayerUpdateInput) input: PlayerUpdateInput,
  ): Promise<Player> {
    return this.profiles.update(caller, id, input);
  }

  @Mutation(() => Boolean, { description: 'Deletes a player and all their data. Always true.' })
  @Access('owner', { scopes: ['moderation'] })
  deletePlayer(@CurrentCaller() caller: Caller, @Id id: string): Promise<true> {
    return this.profiles.delete(caller, id).then(() => true);
  }
}
