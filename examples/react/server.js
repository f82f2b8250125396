// A site with users of its own. Only this server knows the secret key.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { CastellanClient } from 'castellan-client';

const { CASTELLAN_URL = 'http://127.0.0.1:3000', PUBLISHABLE_KEY, SECRET_KEY, PORT = '8080' } = process.env;
if (!PUBLISHABLE_KEY || !SECRET_KEY) throw new Error('Set PUBLISHABLE_KEY and SECRET_KEY. See README.md.');
const castellan = new CastellanClient({ baseUrl: CASTELLAN_URL, apiKey: SECRET_KEY });

/** A real site reads this from its own session cookie. */
const currentUser = () => ({ id: 'user-1', name: 'Example user' });

const FILES = {
  'GET /': ['public/index.html', 'text/html'],
  'GET /iframe': ['public/iframe.html', 'text/html'],
  'GET /main.js': ['dist/main.js', 'text/javascript'],
};

const ROUTES = {
  async 'POST /session'() {
    const { id, name } = currentUser();
    const { token } = await castellan.createPlayer({ externalId: id, displayName: name });
    return { server: CASTELLAN_URL, apiKey: PUBLISHABLE_KEY, token, name };
  },
  /** A page can claim anything, so the win is looked up. */
  async 'POST /wins'(request) {
    const game = await castellan.getGame((await json(request)).gameId);
    return { confirmed: game.status === 'won' && game.externalId === currentUser().id };
  },
};

async function answer(request) {
  const route = `${request.method} ${request.url.split('?')[0]}`;
  if (route in ROUTES) return [200, 'application/json', JSON.stringify(await ROUTES[route](request))];
  if (route in FILES)
    return [200, FILES[route][1], await readFile(new URL(FILES[route][0], import.meta.url))];
  return [404, 'text/plain', 'Not found'];
}

const server = createServer((request, response) => {
  void answer(request)
    .catch((error) => [500, 'text/plain', error.message])
    .then(([status, type, body]) =>
      response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body),
    );
});
server.listen(Number(PORT), '127.0.0.1', () => console.log(`Open http://127.0.0.1:${server.address().port}`));
