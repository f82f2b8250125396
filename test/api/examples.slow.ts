// A new reader goes down /docs and sends each request as it is filled in, pasting only ids and credentials.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { useServer } from '../support/server.js';
import { operations, spec } from '../support/spec.js';

const server = useServer({ env: { WEBHOOK_ALLOW_PRIVATE: 'true' } });
/** Stands in for `https://example.com` in an example, so that nothing leaves this machine. */
const receiver = createServer((_request, response) => response.end());
let site, reader, editor;

beforeAll(async () => {
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  site = await server.createSite({ registration: true });
  reader = site.browser;
});
afterAll(() => {
  receiver.close();
  receiver.closeAllConnections();
});

/** The first id that each collection, such as `games`, has answered with. The later examples are about that one. */
const ids = new Map<string, string>();

/** As Swagger UI fills a parameter in. */
function filledIn({ example, schema, required }) {
  const { enum: values } = schema.$ref ? spec.components.schemas[schema.$ref.split('/').at(-1)] : schema;
  return example ?? schema.example ?? schema.default ?? (required ? values?.[0] : undefined);
}

function urlOf({ path, parameters }) {
  const query = new URLSearchParams();
  for (const parameter of parameters) {
    const { name, required } = parameter;
    const value = filledIn(parameter) ?? ids.get(new RegExp(`([^/]+)/\\{${name}\\}`).exec(path)?.[1]);
    if (value === undefined && required)
      throw new Error(`Give ${name} an example in src/server/http/examples.ts.`);
    if (parameter.in === 'path') path = path.replace(`{${name}}`, value);
    else if (parameter.in === 'query' && value !== undefined) query.set(name, value);
  }
  return `${path}?${query}`;
}

test.each(requestsInOrder())('%s', async (_, operation, type) => {
  const { method, path, security, requestBody, responses } = operation;
  const example = requestBody?.content[type].example;
  if (requestBody && example === undefined)
    throw new Error('Give its body an example in src/server/http/examples.ts.');
  const text = typeof example === 'object' ? JSON.stringify(example) : example;
  const needsSecretKey = security.every((way) => 'apiKey' in way);
  const caller = operation.operationId === 'currentKey' ? editor : needsSecretKey ? site.server : reader;
  const client = caller.with(type ? { 'content-type': type } : {});
  const local = `http://127.0.0.1:${(receiver.address() as any).port}`;
  const { status, headers, body } = await client.send(
    method,
    // A reader who picks the text body types its variant in.
    urlOf(operation) + (type === 'text/plain' ? '&variant=streets-and-alleys' : ''),
    text?.replace(/https?:\/\/[^/"]+/g, local),
  );

  expect(status < 300 ? 'ok' : body).toBe('ok');
  const declared = Object.keys(responses[status].headers ?? {});
  for (const name of ['Location', 'ETag'])
    expect([name, name.toLowerCase() in headers]).toEqual([name, declared.includes(name)]);

  if (body.token && body.player) reader = site.browser.as(body);
  if (body.key) editor = site.server.with({ 'x-api-key': body.key });
  const collection = path.split('/').at(-1);
  const id = method === 'POST' ? body.id : body.items?.[0]?.id;
  if (id && !ids.has(collection)) ids.set(collection, id);
  if (operation.operationId === 'logout') reader = await site.browser.guest();
});

/** The page's order, but with what undoes the others last: the deepest paths first, then the reader's own account. */
function rank({ tags: [tag], method, path, operationId }) {
  if (operationId === 'logout') return 300;
  if (method === 'DELETE') return tag === 'players' ? 301 : 200 - path.split('/').length;
  const place = spec.tags.findIndex(({ name }) => name === tag);
  return place < 0 ? spec.tags.length : place;
}

function requestsInOrder() {
  return operations
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((operation) =>
      (operation.requestBody ? Object.keys(operation.requestBody.content) : [undefined]).map(
        (type) => [`${operation.method} ${operation.path} ${type ?? ''}`, operation, type] as const,
      ),
    );
}
