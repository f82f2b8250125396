import { Mutation, Query, Resolver } from '@nestjs/graphql';
import { Input, typeOf } from '../../platform/api/graphql.js';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { BlockedWords, BlockedWordsInput } from './accounts.dto.js';
import { NameFilter } from './name-filter.js';

@Resolver()
export class BlockedWordsResolver {
  constructor(private readonly names: NameFilter) {}

  @Query(typeOf(BlockedWords), { description: "The words that the site refuses in players' names." })
  @Access('site', { scopes: ['moderation'] })
  blockedWords(@CurrentCaller() caller: Caller): Promise<BlockedWords> {
    return this.names.blockedWords(caller);
  }

  @Mutation(typeOf(BlockedWords), {
    description: "Replaces the words that the site refuses in players' names.",
  })
  @Access('site', { scopes: ['moderation'] })
  setBlockedWords(
    @CurrentCaller() caller: Caller,
    @Input(BlockedWordsInput) input: BlockedWords,
  ): Promise<BlockedWords> {
    return this.names.setBlockedWords(caller, input);
  }
}
