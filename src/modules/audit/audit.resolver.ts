import { Query, Resolver } from '@nestjs/graphql';
import { Arguments, typeOf } from '../../platform/api/graphql.js';
import {
  connectionShape,
  fromRelay,
  type Page,
  relayArguments,
  type RelayRequest,
} from '../../platform/api/page.js';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { AuditEntry, AuditFilter } from './audit.dto.js';
import { AuditService } from './audit.service.js';

@Resolver()
export class AuditResolver {
  constructor(private readonly service: AuditService) {}

  @Query(typeOf(connectionShape(AuditEntry)), {
    description: "The changes that were made with the site's keys in the last two years, newest first.",
  })
  @Access('site', ANY_SCOPE)
  audit(
    @CurrentCaller() caller: Caller,
    @Arguments(AuditFilter) filter: AuditFilter,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Page<AuditEntry>> {
    return this.service.list(caller, filter, fromRelay(page));
  }
}
