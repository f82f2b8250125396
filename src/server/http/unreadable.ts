import { maxHeaderSize } from 'node:http';
import type { Socket } from 'node:net';
import { ApiError, invalidRequest } from '../../platform/errors/api-error.js';
import { toProblem } from '../../platform/errors/problem.js';
import type { Log } from '../../platform/log.js';

/** Answers a request that Node's HTTP parser gave up on, for which Fastify has no reply object. */
export function refuseUnreadable({ code }: { code?: string }, socket: Socket, log: Log): void {
  if (socket.writable) {
    const problem = toProblem(explain(code), log);
    const body = JSON.stringify(problem);
    const head = [
      `HTTP/1.1 ${problem.status} ${problem.title}`,
      'Content-Type: application/problem+json',
      `Content-Length: ${Buffer.byteLength(body)}`,
      'Connection: close',
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  }
  socket.destroy();
}

function explain(code: string | undefined): ApiError {
  if (code === 'HPE_HEADER_OVERFLOW')
    return new ApiError('TOO_LARGE', `The URL and headers are at most ${maxHeaderSize} bytes together.`);
  return invalidRequest(
    'request',
    code === 'ERR_HTTP_REQUEST_TIMEOUT' ? 'It took too long to arrive' : 'Expected HTTP',
  );
}
