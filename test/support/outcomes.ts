/** "ok", or the code of the error, from a REST response. */
export function restOutcome({ status, body }) {
  return status < 400 ? 'ok' : body.code;
}

/** "ok", or the code of the first error, from a GraphQL result. */
export function graphqlOutcome({ errors }) {
  return errors ? errors[0].extensions?.code : 'ok';
}

/** The first result of an operation that is sent over a socket of its own. */
export async function overSocket(client, query, variables?) {
  const operation = client.subscribe(query, variables);
  return operation.next().finally(operation.close);
}

/** How many times each value occurs. */
export function tally(values) {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

/** Makes `count` calls at once. */
export function atOnce(count, call: (index: number) => Promise<any>) {
  return Promise.all(Array.from({ length: count }, (_, index) => call(index)));
}
