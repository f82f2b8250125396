import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Operation } from '../../platform/api/operation.js';
import { type Page, pageQuery, type PageRequest, pageShape } from '../../platform/api/page.js';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { Key, KeyId, KeyInput } from './keys.dto.js';
import { KeysService } from './keys.service.js';

@ApiTags('desk')
@Controller('v1/keys')
export class KeysController {
  constructor(private readonly keys: KeysService) {}

  @Post()
  @Access('site')
  @Operation({
    id: 'createKey',
    summary: 'Create a restricted key',
    idempotent: true,
    answers: { 201: ['The key. Store it now: it is not shown again.', Key] },
  })
  create(@CurrentCaller() caller: Caller, @Body({ schema: KeyInput }) input: KeyInput): Promise<Key> {
    return this.keys.create(caller, input);
  }

  @Get()
  @Access('site')
  @Operation({
    id: 'keys',
    summary: "List the site's restricted keys",
    answers: { 200: ['The keys, oldest first.', pageShape(Key)] },
  })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: z.strictObject(pageQuery()) }) page: PageRequest,
  ): Promise<Page<Key>> {
    return this.keys.list(caller, page);
  }

  @Get('me')
  @Access('site', ANY_SCOPE)
  @Operation({
    id: 'currentKey',
    summary: 'Get the restricted key that is calling',
    description: 'A secret key is refused.',
    answers: { 200: ['Its name, scopes and site.', Key] },
  })
  current(@CurrentCaller() caller: Caller): Key {
    return this.keys.current(caller);
  }

  @Delete(':id')
  @Access('site')
  @Operation({
    id: 'deleteKey',
    summary: 'Delete a restricted key',
    idempotent: true,
    answers: { 204: ['The key no longer works.'] },
  })
  delete(@CurrentCaller() caller: Caller, @Param('id', { schema: KeyId }) id: string): Promise<void> {
    return this.keys.delete(caller, id);
  }
}
