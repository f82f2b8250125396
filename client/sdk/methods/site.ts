import { MethodGroup } from '../method-group.js';
import type { CallOptions } from '../transport.js';
import type * as Api from '../types.js';

export class SiteMethods extends MethodGroup {
  getSite(options?: CallOptions): Promise<Api.Site> {
    return this.http.get('site', {}, options);
  }

  getSiteStats(query: Api.SiteStatsQuery = {}, options?: CallOptions): Promise<Api.Page<Api.SiteStats>> {
    return this.http.get('site/stats', query, options);
  }
}
