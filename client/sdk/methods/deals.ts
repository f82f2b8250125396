import { MethodGroup, path } from '../method-group.js';
import type { CallOptions } from '../transport.js';
import type * as Api from '../types.js';

export class DealMethods extends MethodGroup {
  listVariants(options?: CallOptions): Promise<Api.Page<Api.Variant>> {
    return this.http.get('variants', {}, options);
  }

  createDeal(input: Api.DealInput, options?: CallOptions): Promise<Api.Deal> {
    return this.http.post('deals', input, options);
  }

  getDeal(id: string, options?: CallOptions): Promise<Api.Deal> {
    return this.http.get(path`deals/${id}`, {}, options);
  }

  getNumberedDeal(variant: Api.VariantId, number: number, options?: CallOptions): Promise<Api.Deal> {
    return this.http.get(path`variants/${variant}/deals/${number}`, {}, options);
  }

  listDeals(query: Api.DealsQuery = {}, options?: CallOptions): Promise<Api.Page<Api.Deal>> {
    return this.http.get('deals', query, options);
  }

  getBoardText(dealId: string, options?: CallOptions): Promise<string> {
    return this.http.get(path`deals/${dealId}/board.txt`, {}, { ...options, text: true });
  }

  getBoardSvg(
    dealId: string,
    { theme, ...options }: CallOptions & Pick<Api.PictureQuery, 'theme'> = {},
  ): Promise<string> {
    return this.http.get(path`deals/${dealId}/board.svg`, { theme }, { ...options, text: true });
  }

  analyseDeal(dealId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Analysis> {
    return this.http.post(path`deals/${dealId}/analysis`, {}, { ...options, query });
  }

  getAnalysis(dealId: string, query: Api.WaitQuery = {}, options?: CallOptions): Promise<Api.Analysis> {
    return this.http.get(path`deals/${dealId}/analysis`, query, options);
  }

  getSolution(dealId: string, options?: CallOptions): Promise<Api.Solution> {
    return this.http.get(path`deals/${dealId}/solution`, {}, options);
  }
}
