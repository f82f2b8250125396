import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

/** openapi.yaml, which environment.js has read. */
export const spec = JSON.parse(globalThis.openApiJson);

export const operations = Object.entries<any>(spec.paths).flatMap(([path, item]) =>
  Object.entries<any>(item).map(([method, operation]) => ({
    ...operation,
    path,
    method: method.toUpperCase(),
    pattern: new RegExp(`^${path.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]*')}$`),
  })),
);

/** The published schemas leave room for fields to come. Here, a field that they do not list is a leak. */
function closed(schema) {
  return schema.properties ? { additionalProperties: false, ...schema } : schema;
}

const schemas = Object.fromEntries(
  Object.entries(spec.components.schemas).map(([name, s]) => [name, closed(s)]),
);
const ajv = new Ajv({ strict: false });
addFormats(ajv);
ajv.addSchema({ components: { schemas } }, 'spec');

/** Throws unless openapi.yaml allows this response to this request. */
export function checkAgainstSpec(method, url, { status, type, body, text }) {
  const operation = operations.find((each) => each.method === method && each.pattern.test(url.split('?')[0]));
  if (!operation) return;
  const fail = (why) => {
    throw new Error(
      `${method} ${url.slice(0, 200)} answered ${status} against the spec: ${why}\n${text?.slice(0, 500)}`,
    );
  };
  const response = operation.responses[status] ?? operation.responses[`${String(status)[0]}XX`];
  if (!response) fail('no such status');
  if (!response.content) return text ? fail('it has a body') : undefined;
  const { $ref } = response.content[type]?.schema ?? fail(`no such content type as ${type}`);
  if ($ref && !ajv.validate(`spec${$ref}`, body)) fail(ajv.errorsText());
}
