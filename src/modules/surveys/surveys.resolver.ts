import { Mutation, Query, Resolver } from '@nestjs/graphql';
import { Access } from '../access/access.js';
import { type Caller, CurrentCaller } from '../access/caller.js';
import { Arg, Input, typeOf } from '../../platform/api/graphql.js';
import { Survey, SurveyId, SurveyInput } from './surveys.dto.js';
import { SurveysService } from './surveys.service.js';

const Id = Arg('id', SurveyId);

@Resolver()
export class SurveysResolver {
  constructor(private readonly surveys: SurveysService) {}

  @Query(typeOf(Survey), { description: "One of the site's surveys." })
  @Access('site')
  survey(@CurrentCaller() caller: Caller, @Id id: string): Promise<Survey> {
    return this.surveys.get(caller, id);
  }

  @Mutation(typeOf(Survey), {
    description: 'Has the workers analyse and store a range of deals, behind all other work.',
  })
  @Access('site')
  createSurvey(@CurrentCaller() caller: Caller, @Input(SurveyInput) input: SurveyInput): Promise<Survey> {
    return this.surveys.create(caller, input);
  }

  @Mutation(() => Boolean, { description: 'Calls a survey off. Always true.' })
  @Access('site')
  cancelSurvey(@CurrentCaller() caller: Caller, @Id id: string): Promise<true> {
    return this.surveys.cancel(caller, id).then(() => true);
  }
}
