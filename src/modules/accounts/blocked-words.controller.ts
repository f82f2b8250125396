import { Body, Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../../platform/api/operation.js';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { BlockedWords, BlockedWordsInput } from './accounts.dto.js';
import { NameFilter } from './name-filter.js';

@ApiTags('desk')
@Controller('v1/site/blocked-words')
export class BlockedWordsController {
  constructor(private readonly names: NameFilter) {}

  @Get()
  @Access('site', { scopes: ['moderation'] })
  @Operation({
    id: 'blockedWords',
    summary: "Get the words that the site refuses in players' names",
    answers: { 200: ["The site's own list, without the built-in words.", BlockedWords] },
  })
  get(@CurrentCaller() caller: Caller): Promise<BlockedWords> {
    return this.names.blockedWords(caller);
  }

  @Put()
  @Access('site', { scopes: ['moderation'] })
  @Operation({
    id: 'setBlockedWords',
    summary: "Replace the words that the site refuses in players' names",
    description: 'The names that players have already stay as they are.',
    idempotent: true,
    answers: { 200: ['The new list.', BlockedWords] },
  })
  set(
    @CurrentCaller() caller: Caller,
    @Body({ schema: BlockedWordsInput }) input: BlockedWords,
  ): Promise<BlockedWords> {
    return this.names.setBlockedWords(caller, input);
  }
}
