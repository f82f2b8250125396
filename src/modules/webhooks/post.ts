import http from 'node:http';
import https from 'node:https';
import { unescape } from 'node:querystring';
import { Webhook } from 'standardwebhooks';
import { DAY, SECOND } from '../../platform/clock.js';
import { WEBHOOK_LIMITS } from './limits.js';
import { lookUp, refusePrivateLiteral } from './public-address.js';

const LONGEST_RETRY_AFTER = DAY;

export interface Message {
  id: string;
  body: string;
  url: string;
  /** Each gives a signature. */
  secrets: string[];
}

/** What came of one attempt: the response's status, or why there was none. */
export interface Answer {
  responseStatus: number | null;
  error: string | null;
  /** The milliseconds for which the receiver asks to be left alone. */
  retryAfter: number;
}

/** Signs and sends a message once. It follows no redirect, reads no body, and never rejects. */
export async function post(message: Message, allowPrivate: boolean, shutdown: AbortSignal): Promise<Answer> {
  try {
    const { statusCode, headers } = await send(message, allowPrivate, shutdown);
    return { responseStatus: statusCode!, error: null, retryAfter: readRetryAfter(headers['retry-after']) };
  } catch (thrown) {
    const { message: text, code } = thrown as NodeJS.ErrnoException;
    return { responseStatus: null, error: code ?? text, retryAfter: 0 };
  }
}

function send(message: Message, allowPrivate: boolean, signal: AbortSignal): Promise<http.IncomingMessage> {
  const target = new URL(message.url);
  if (!allowPrivate) refusePrivateLiteral(target);
  // Node would decode these itself, and throw at a bare %.
  const auth = target.username || target.password ? unescape(`${target.username}:${target.password}`) : null;
  target.username = target.password = '';
  const options = {
    method: 'POST',
    headers: headersOf(message),
    auth,
    signal,
    agent: false,
    lookup: lookUp(allowPrivate),
  };

  const { webhookAnswerSeconds: seconds } = WEBHOOK_LIMITS;
  return new Promise((resolve, reject) => {
    const request = (target.protocol === 'https:' ? https : http).request(target, options, (response) => {
      resolve(response);
      response.destroy();
    });
    const timer = setTimeout(
      () => request.destroy(new Error(`No answer within ${seconds} s`)),
      seconds * SECOND,
    );
    request.on('error', reject).on('close', () => {
      clearTimeout(timer);
      // A 101 closes the request with neither a response nor an error.
      reject(new Error('The connection closed with no answer'));
    });
    request.end(message.body);
  });
}

function headersOf({ id, body, secrets }: Message): http.OutgoingHttpHeaders {
  // The receiver compares this with its own clock, so it is the real time.
  const sentAt = new Date();
  return {
    'content-type': 'application/json',
    'user-agent': 'Castellan',
    'webhook-id': id,
    'webhook-timestamp': Math.floor(sentAt.getTime() / SECOND),
    'webhook-signature': secrets.map((secret) => new Webhook(secret).sign(id, sentAt, body)).join(' '),
  };
}

/** The header is a number of seconds, or a date. */
function readRetryAfter(header = ''): number {
  const milliseconds = /^\d+$/.test(header) ? Number(header) * SECOND : Date.parse(header) - Date.now();
  return milliseconds > 0 ? Math.min(milliseconds, LONGEST_RETRY_AFTER) : 0;
}
