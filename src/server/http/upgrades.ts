import { IncomingMessage } from 'node:http';

const offersUpgrade = Symbol('offersUpgrade');

/**
 * Once a server listens for upgrades, Node hands it every request with an `Upgrade` header, and such a request
 * never reaches a route. But `Upgrade: h2c`, from Java's HttpClient or `curl --http2`, is only an offer, to be
 * answered in HTTP/1.1. Node decides by the request's `upgrade` property; Node 20 has no option for it.
 */
export class WebSocketOnlyUpgrades extends IncomingMessage {
  declare private [offersUpgrade]: boolean;

  get upgrade(): boolean {
    if (!this[offersUpgrade]) return false;
    if (this.method === 'CONNECT') return true;
    return this.headers.upgrade?.toLowerCase() === 'websocket' && this.url?.split('?')[0] === '/graphql';
  }

  set upgrade(isOffered: boolean) {
    this[offersUpgrade] = isOffered;
  }
}
