import { Controller, Get } from '@nestjs/common';
import { Query, ResolveField, Resolver } from '@nestjs/graphql';
import supertest from 'supertest';
import { Access } from '../../src/modules/access/access.js';
import { Game } from '../../src/modules/games/games.dto.js';
import { GamesModule } from '../../src/modules/games/games.module.js';
import { typeOf } from '../../src/platform/api/graphql.js';
import { graphqlOutcome, overSocket } from '../support/outcomes.js';
import { useServer } from '../support/server.js';

const reached = [];

@Controller('v1')
class ForgetfulController {
  @Get('forgotten')
  forgotten() {
    reached.push('route');
  }

  @Get('declared')
  @Access('player')
  declared() {
    return 'declared';
  }
}

@Resolver(typeOf(Game))
class ForgetfulResolver {
  @Query(() => Boolean)
  forgottenQuery() {
    return reached.push('query') > 0;
  }

  @ResolveField(() => Boolean)
  forgottenField() {
    return reached.push('field') > 0;
  }
}

// As if somebody had added them to a feature.
Reflect.getMetadata('controllers', GamesModule).push(ForgetfulController);
Reflect.getMetadata('providers', GamesModule).push(ForgetfulResolver);

const server = useServer({ worker: false });

test('a route, a query or a field that declares no access is refused, whoever calls', async () => {
  const site = await server.createSite();
  const player = await site.server.user();
  const game = await player.post('/v1/games', { variant: 'citadel' });
  const get = (client, path) => supertest(server.url).get(path).set(client.headers);

  for (const client of [player, site.server]) {
    expect((await get(client, '/v1/forgotten')).body.code).toBe('FORBIDDEN');
    for (const query of ['{ forgottenQuery }', `{ game(id: "${game.id}") { forgottenField } }`]) {
      expect(graphqlOutcome(await client.sendGraphql(query))).toBe('FORBIDDEN');
      expect(graphqlOutcome(await overSocket(client, query))).toBe('FORBIDDEN');
    }
  }
  expect(reached).toEqual([]);
  expect([
    (await get(player, '/v1/declared')).status,
    (await get(site.browser, '/v1/declared')).status,
  ]).toEqual([200, 401]);
});
