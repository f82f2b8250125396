import { Query, Resolver } from '@nestjs/graphql';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { Arguments, typeOf } from '../../platform/api/graphql.js';
import {
  connectionShape,
  fromRelay,
  Page,
  relayArguments,
  type RelayRequest,
} from '../../platform/api/page.js';
import { describeVariants } from './describe-variants.js';
import { Variant, VARIANTS_PAGE_SIZE } from './variants.dto.js';

const VariantConnection = connectionShape(Variant);

@Resolver()
export class VariantsResolver {
  @Query(typeOf(VariantConnection), { description: 'The variants.' })
  @Access('anyone', ANY_SCOPE)
  variants(
    @CurrentCaller() caller: Caller,
    @Arguments(relayArguments(VARIANTS_PAGE_SIZE)) page: RelayRequest,
  ): Page<Variant> {
    return Page.of(describeVariants(caller.language), fromRelay(page));
  }
}
