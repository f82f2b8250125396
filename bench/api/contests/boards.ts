import type { LoneSite } from '../lone-site.js';

export const DAILY = '/v1/daily/freecell';

export async function solutionOf({ api, siteKey }: LoneSite, dealId: string): Promise<object[]> {
  const call = { path: `/v1/deals/${dealId}/solution`, headers: siteKey };
  return (await api.call<{ moves: object[] }>(call)).moves;
}

export async function todaysBoard(site: LoneSite): Promise<{ dealId: string; moves: object[] }> {
  const { deal } = await site.api.call<{ deal: { id: string } }>({ path: DAILY, headers: site.siteKey });
  return { dealId: deal.id, moves: await solutionOf(site, deal.id) };
}
