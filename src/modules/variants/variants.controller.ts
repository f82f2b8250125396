import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { Operation } from '../../platform/api/operation.js';
import { Page, pageQuery, type PageRequest, pageShape } from '../../platform/api/page.js';
import { describeVariants } from './describe-variants.js';
import { Variant, VARIANTS_PAGE_SIZE } from './variants.dto.js';

@ApiTags('deals')
@Controller('v1')
export class VariantsController {
  @Get('variants')
  @Access('anyone', ANY_SCOPE)
  @Operation({
    id: 'variants',
    summary: 'List the variants',
    answers: { 200: ['The variants.', pageShape(Variant)] },
  })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: z.strictObject(pageQuery(VARIANTS_PAGE_SIZE)) }) page: PageRequest,
  ): Page<Variant> {
    return Page.of(describeVariants(caller.language), page);
  }
}
