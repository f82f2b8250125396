import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Operation } from '../../platform/api/operation.js';
import { type Page, pageQuery, type PageRequest, pageShape } from '../../platform/api/page.js';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { AuditEntry, AuditFilter } from './audit.dto.js';
import { AuditService } from './audit.service.js';

@ApiTags('desk')
@Controller('v1/audit')
export class AuditController {
  constructor(private readonly audit: AuditService) {}

  @Get()
  @Access('site', ANY_SCOPE)
  @Operation({
    id: 'audit',
    summary: "List the changes that were made with the site's keys",
    description:
      'They are kept for two years. Sign-ins, deals, play and requests to the solver are left out.',
    answers: { 200: ['The changes, newest first.', pageShape(AuditEntry)] },
  })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: AuditFilter.extend(pageQuery()) }) query: AuditFilter & PageRequest,
  ): Promise<Page<AuditEntry>> {
    return this.audit.list(caller, query, query);
  }
}
