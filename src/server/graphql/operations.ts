import { type DocumentNode, type ExecutionArgs, type GraphQLError, type GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Caller } from '../../modules/access/caller.js';
import type { CallersService, Headers } from '../../modules/access/callers.service.js';
import { preloadOfMutation } from '../../modules/access/preload.js';
import type { Settings } from '../../platform/settings.js';
import { Lane, PacedLanes } from '../lane.js';
import { checkDocument } from './documents.js';
import { OperationWork } from './operation-work.js';

/** What resolvers get as `@Context()`. */
export interface OperationContext {
  caller: Caller;
  work: OperationWork;
  requestId?: string;
}

export interface OperationRequest {
  query: string;
  operationName?: string | null;
  variables?: Record<string, unknown> | null;
}

export interface Sender {
  headers: Headers;
  address: string;
  lang: unknown;
  requestId?: string;
}

export type Operation = ExecutionArgs & { contextValue: OperationContext };

/** A document up to this length is checked at once, and a longer one in its address's turn. */
const QUICK_CHARACTERS = 500;
/** A parsed document takes up to a few hundred bytes of heap for each of its characters. */
const CACHED_CHARACTERS = 128 * 1024;

/** The way in for an operation, over HTTP or a WebSocket. */
export class Operations {
  private readonly lanes = new PacedLanes();
  private readonly validDocuments = new LRUCache<string, DocumentNode>({
    maxSize: CACHED_CHARACTERS,
    maxEntrySize: CACHED_CHARACTERS / 8,
    sizeCalculation: (_document, text) => text.length,
  });

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly callers: CallersService,
    private readonly settings: Settings,
  ) {}

  /** Throws if the caller is refused, and returns the errors of a document that is. */
  async prepare(
    { query, operationName, variables }: OperationRequest,
    { headers, address, lang, requestId }: Sender,
  ): Promise<Operation | readonly GraphQLError[]> {
    const { schema } = this;
    let document = this.validDocuments.get(query);
    const preload = document && preloadOfMutation(schema, document, variables);
    const caller = await this.callers.admit(headers, address, { lang, preload });
    const work = new OperationWork(this.laneFinder(caller));
    if (!document) {
      if (query.length > QUICK_CHARACTERS) await work.turnToCompute();
      const checked = checkDocument(schema, query);
      if (!('kind' in checked)) return checked;
      this.validDocuments.set(query, (document = checked));
    }
    const contextValue = { caller, work, requestId };
    return { schema, document, operationName, variableValues: variables, contextValue };
  }

  /** Most operations never need their lane. A site's own server is not paced. */
  private laneFinder({ hasSecretKey, credentials }: Caller): () => Lane {
    if (this.settings.RATE_LIMITS && !hasSecretKey) return () => this.lanes.of(credentials.address);
    let own: Lane | undefined;
    return () => (own ??= new Lane(false));
  }
}
