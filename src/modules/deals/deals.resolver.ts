import { Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { z } from 'zod';
import { WaitQuery } from '../jobs/jobs.dto.js';
import { Batch } from '../../platform/api/batch.js';
import { Arg, Arguments, Input, typeOf } from '../../platform/api/graphql.js';
import {
  connectionShape,
  fromRelay,
  Page,
  relayArguments,
  type RelayRequest,
} from '../../platform/api/page.js';
import { invalidRequest } from '../../platform/errors/api-error.js';
import { Access, ANY_SCOPE } from '../access/access.js';
import { type Caller, type CallerHolder, CurrentCaller } from '../access/caller.js';
import { VariantId } from '../variants/variants.dto.js';
import { DealAnalysesService } from './deal-analyses.service.js';
import { DealListService } from './deal-list.service.js';
import { DEALING, SOLUTIONS } from './deal-restrictions.js';
import {
  Analysis,
  AnswerQuery,
  Deal,
  DealFilter,
  DealId,
  DealInput,
  DealNumber,
  Solution,
} from './deals.dto.js';
import { DealsService } from './deals.service.js';
import { PrintService } from './print.service.js';

const DealConnection = connectionShape(Deal, {
  totalCount: z.int().describe('How many deals match the filter.'),
});

const DealAddress = z.object({
  id: DealId.optional().describe("The deal's id."),
  variant: VariantId.optional().describe('With `number`, instead of `id`.'),
  number: DealNumber.optional().describe('Any deal number, whether or not it was dealt before.'),
});

@Resolver(typeOf(Deal))
export class DealsResolver {
  private readonly disclosures = new Batch((ids: readonly string[], { caller }: CallerHolder) =>
    this.service.disclose(caller, ids),
  );

  constructor(
    private readonly service: DealsService,
    private readonly dealList: DealListService,
    private readonly analyses: DealAnalysesService,
    private readonly print: PrintService,
  ) {}

  @Query(typeOf(Deal), { description: 'A deal, by its id or by its variant and number.' })
  @Access('anyone', ANY_SCOPE)
  deal(
    @CurrentCaller() caller: Caller,
    @Arguments(DealAddress) { id, variant, number }: z.infer<typeof DealAddress>,
  ): Promise<Deal> {
    if (id !== undefined && !variant && !number) return this.service.get(caller, id);
    if (id === undefined && variant && number) return this.service.getByNumber(caller, variant, number);
    throw invalidRequest('id', 'Give either id, or variant and number');
  }

  @Query(typeOf(DealConnection), { description: 'The stored numbered deals.' })
  @Access('anyone', DEALING)
  async deals(
    @Arg('filter', DealFilter.prefault({}).describe('Which deals to list.')) filter: DealFilter,
    @Arguments(relayArguments()) page: RelayRequest,
  ): Promise<Page<Deal>> {
    const deals = await this.dealList.list(filter, fromRelay(page));
    // A getter, so that the count runs only if it was asked for.
    return Object.defineProperty(deals, 'totalCount', { get: () => this.dealList.count(filter) });
  }

  @Mutation(typeOf(Deal), { description: 'Deals or imports a board.' })
  @Access('anyone', DEALING)
  createDeal(@CurrentCaller() caller: Caller, @Input(DealInput) input: DealInput): Promise<Deal> {
    return this.service.create(caller, input);
  }

  @Mutation(typeOf(Analysis), { description: 'Asks the solver about a deal. Ask again to poll.' })
  @Access('anyone', DEALING)
  analyseDeal(
    @CurrentCaller() caller: Caller,
    @Arg('dealId', DealId) id: string,
    @Arguments(WaitQuery) { wait }: WaitQuery,
  ): Promise<Analysis> {
    return this.analyses.request(caller, id, wait);
  }

  @ResolveField(() => String, {
    description: "The board in Freecell Solver's format. A card that is withheld is `??`.",
  })
  @Access('anyone', ANY_SCOPE)
  async text(@Parent() deal: Deal, @Context() context: CallerHolder): Promise<string> {
    return (await this.disclosures.load(context, deal.id)).text;
  }

  @ResolveField(typeOf(Solution), {
    nullable: true,
    description: 'Null if none is known, or it is withheld.',
  })
  @Access('anyone', SOLUTIONS)
  async solution(@Parent() deal: Deal, @Context() context: CallerHolder): Promise<Solution | null> {
    return (await this.disclosures.load(context, deal.id)).solution;
  }

  @ResolveField(() => String, {
    nullable: true,
    description: 'The solution for people. Null where `solution` is.',
  })
  @Access('anyone', SOLUTIONS)
  async solutionText(
    @Parent() deal: Deal,
    @Context() context: CallerHolder,
    @Arguments(AnswerQuery) { notation }: AnswerQuery,
  ): Promise<string | null> {
    const solution = await this.solution(deal, context);
    return solution && this.print.answer(context.caller, deal.id, solution, notation);
  }
}
