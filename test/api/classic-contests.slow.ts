import { VARIANT_IDS, VARIANTS } from '../../src/core/families/variants.js';
import { eventually } from '../support/processes.js';
import { useServer } from '../support/server.js';

const server = useServer();

describe.each(VARIANT_IDS.filter((id) => VARIANTS[id].hidesCards))('%s', (variant) => {
  let site;
  beforeAll(async () => void (site = await server.createSite()));

  test("has a daily and a round, which the site's solution wins for a rank", async () => {
    const input = { name: 'Cup', endsAt: '2099-01-01T00:00:00Z', rounds: [{ variant, difficulty: 'hard' }] };
    const { id } = await site.server.post('/v1/challenges', input);
    const user = await site.server.user();
    const win = async (path) => {
      const game = await user.post(path);
      const { moves } = await site.server.get(`/v1/deals/${game.dealId}/solution`);
      return user.post(`/v1/games/${game.id}/moves/batch`, { moves });
    };
    const won = { status: 'won', dealNumber: null };
    expect(await win(`/v1/daily/${variant}/games`)).toMatchObject({ ...won, daily: { ranked: true } });
    expect(await win(`/v1/challenges/${id}/rounds/1/games`)).toMatchObject({
      ...won,
      difficulty: 'hard',
      challenge: { ranked: true },
    });
  });

  test('is surveyed, and only its numbered deals are listed', async () => {
    const { id } = await site.server.post('/v1/surveys', { variant, numberFrom: 1, numberTo: 2 });
    await eventually(async () => (await site.server.get(`/v1/surveys/${id}`)).status === 'done');
    expect((await site.browser.get(`/v1/deals?variant=${variant}`)).items).toMatchObject(
      [1, 2].map((number) => ({ number, analysis: { status: 'done' } })),
    );
  });
});
