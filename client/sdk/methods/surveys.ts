import { MethodGroup, path } from '../method-group.js';
import type { CallOptions } from '../transport.js';
import type * as Api from '../types.js';

export class SurveyMethods extends MethodGroup {
  createSurvey(input: Api.SurveyInput, options?: CallOptions): Promise<Api.Survey> {
    return this.http.post('surveys', input, options);
  }

  getSurvey(id: string, options?: CallOptions): Promise<Api.Survey> {
    return this.http.get(path`surveys/${id}`, {}, options);
  }

  cancelSurvey(id: string, options?: CallOptions): Promise<void> {
    return this.http.delete(path`surveys/${id}`, undefined, options);
  }
}
