import http from 'node:http';
import https from 'node:https';
import { Webhook } from 'standardwebhooks';
import { SECOND } from '../../platform/clock.js';
import { WEBHOOK_LIMITS } from './limits.js';
import { lookUpPublic, refusePrivateLiteral } from './public-address.js';

export interface Message {
  id: string;
  body: string;
  url: string;
  secret: string;
}

/** What came of one attempt: the response's status, or why there was none. */
export type Answer = { responseStatus: number; error: null } | { responseStatus: null; error: string };

/** Signs and sends a message once. It follows no redirect, reads no body, and never rejects. */
export async function post(message: Message, allowPrivate: boolean, shutdown: AbortSignal): Promise<Answer> {
  const { webhookAnswerSeconds } = WEBHOOK_LIMITS;
  const timeout = AbortSignal.timeout(webhookAnswerSeconds * SECOND);
  try {
    const responseStatus = await send(message, allowPrivate, AbortSignal.any([shutdown, timeout]));
    return { responseStatus, error: null };
  } catch (thrown) {
    const { message: text, code } = thrown as NodeJS.ErrnoException;
    const error = timeout.aborted ? `No answer within ${webhookAnswerSeconds} s` : (code ?? text);
    return { responseStatus: null, error };
  }
}

function send(
  { id, body, url, secret }: Message,
  allowPrivate: boolean,
  signal: AbortSignal,
): Promise<number> {
  const target = new URL(url);
  if (!allowPrivate) refusePrivateLiteral(target);
  // The receiver compares this with its own clock, so it is the real time.
  const sentAt = new Date();
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Castellan',
    'webhook-id': id,
    'webhook-timestamp': Math.floor(sentAt.getTime() / SECOND),
    'webhook-signature': new Webhook(secret).sign(id, sentAt, body),
  };
  const options = {
    method: 'POST',
    headers,
    signal,
    agent: false,
    lookup: allowPrivate ? undefined : lookUpPublic,
  };
  return new Promise((resolve, reject) => {
    const request = (target.protocol === 'https:' ? https : http).request(target, options, (response) => {
      resolve(response.statusCode!);
      response.destroy();
    });
    // A 101 closes the request with neither a response nor an error.
    request.on('error', reject).on('close', () => reject(new Error('The connection closed with no answer')));
    request.end(body);
  });
}
