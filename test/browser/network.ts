import { createServer, request as send } from 'node:http';
import type { AddressInfo } from 'node:net';

/** An HTTP proxy in front of the server. */
export interface Network {
  url: string;
  /** While true, it answers as a gateway does when the server is down. */
  isDown: boolean;
  /** Keeps requests waiting, with their connections open, as a stalled network does. */
  hold(): void;
  release(): void;
  /** Passes the next change on, and never its answer. Resolves once the server has answered. */
  swallowNextAnswer(): Promise<void>;
  close(): void;
}

export async function startNetwork(target: string): Promise<Network> {
  let held: (() => void)[] | null = null;
  let swallow: (() => void) | null = null;

  const server = createServer((request, response) => {
    const { method, headers, url } = request;
    if (network.isDown && method !== 'OPTIONS')
      return void response.writeHead(503, { 'access-control-allow-origin': '*' }).end();
    const forward = () => {
      const onward = send(`${target}${url}`, { method, headers }, (answer) => {
        if (method !== 'POST' || !swallow)
          return void answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
        answer.resume();
        swallow();
        swallow = null;
      });
      request.pipe(onward.on('error', () => response.destroy()));
    };
    if (held) held.push(forward);
    else forward();
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));

  const network: Network = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    isDown: false,
    hold: () => void (held = []),
    release() {
      for (const forward of held ?? []) forward();
      held = null;
    },
    swallowNextAnswer: () => new Promise((resolve) => (swallow = resolve)),
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return network;
}
