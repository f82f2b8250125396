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
import { type Caller, CurrentCaller } from '../access/caller.js';
import { Key, KeyId, KeyInput } from './keys.dto.js';
import { KeysService } from './keys.service.js';

@Resolver()
export class KeysResolver {
  constructor(private readonly service: KeysService) {}

  @Query(typeOf(connectionShape(Key)), { description: "The site's restricted keys, oldest first." })
  @Access('site')
  keys(@CurrentCaller() caller: Caller, @Arguments(relayArguments()) page: RelayRequest): Promise<Page<Key>> {
    return this.service.list(caller, fromRelay(page));
  }

  @Query(typeOf(Key), { description: 'The restricted key that is calling.' })
  @Access('site', ANY_SCOPE)
  currentKey(@CurrentCaller() caller: Caller): Key {
    return this.service.current(caller);
  }

  @Mutation(typeOf(Key), { description: 'Creates a restricted key, and shows it this once.' })
  @Access('site')
  createKey(@CurrentCaller() caller: Caller, @Input(KeyInput) input: KeyInput): Promise<Key> {
    return this.service.create(caller, input);
  }

  @Mutation(() => Boolean, { description: 'Deletes a restricted key, which stops at once. Always true.' })
  @Access('site')
  deleteKey(@CurrentCaller() caller: Caller, @Arg('id', KeyId) id: string): Promise<true> {
    return this.service.delete(caller, id).then(() => true);
  }
}
