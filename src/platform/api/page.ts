import { z } from 'zod';
import { invalidRequest } from '../errors/api-error.js';
import { LIMITS } from '../limits.js';
import { namingOf, shape } from './shape.js';

export interface PageRequest {
  limit: number;
  cursor?: string;
}

export interface RelayRequest {
  first: number;
  after?: string;
}

interface Edge<Item> {
  node: Item;
  cursor: string;
}

type PageSize = { usual: number; most: number };
type SizeSchema = z.ZodDefault<z.ZodInt>;
type CursorSchema = z.ZodOptional<z.ZodString>;

/** One page of a list. It reads as a Relay connection in GraphQL and serialises as a REST page. */
export class Page<Item> {
  readonly edges: Edge<Item>[];
  readonly nodes: Item[];
  readonly pageInfo: z.infer<typeof PageInfo>;

  /** `edges` holds one more than the limit when there is a next page. */
  constructor(edges: Edge<Item>[], { limit, cursor }: PageRequest) {
    this.edges = edges.slice(0, limit);
    this.nodes = this.edges.map(({ node }) => node);
    this.pageInfo = {
      hasNextPage: edges.length > limit,
      hasPreviousPage: cursor !== undefined,
      startCursor: this.edges[0]?.cursor ?? null,
      endCursor: this.edges.at(-1)?.cursor ?? null,
    };
  }

  /** Pages through a short list that is already in memory. */
  static of<Item>(items: readonly Item[], request: PageRequest): Page<Item> {
    const [start] = readCursor(z.tuple([z.int().min(0)]), request) ?? [0];
    const edges = items.map((node, index) => edge(node, [index + 1]));
    return new Page(edges.slice(start), request);
  }

  toJSON(): { items: Item[]; nextCursor: string | null } {
    return { items: this.nodes, nextCursor: this.pageInfo.hasNextPage ? this.pageInfo.endCursor : null };
  }
}

/** `position` is the item's sort key, which the next page starts after. */
export function edge<Item>(node: Item, position: (string | number | boolean)[]): Edge<Item> {
  return { node, cursor: Buffer.from(JSON.stringify(position)).toString('base64url') };
}

export function readCursor<Position>(schema: z.ZodType<Position>, { cursor }: PageRequest): Position | null {
  if (cursor === undefined) return null;
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw invalidRequest('cursor', 'Expected a cursor from an earlier page of this list');
  }
}

function sizeSchema({ usual, most }: PageSize, least: number): SizeSchema {
  return z
    .int()
    .min(least)
    .max(most)
    .default(usual)
    .describe(`How many to return: ${usual} by default, at most ${most}.`);
}

/** The query parameters of a REST list. */
export function pageQuery(size: PageSize = LIMITS.pageSize): { limit: SizeSchema; cursor: CursorSchema } {
  return {
    limit: sizeSchema(size, 1),
    cursor: z.string().max(500).optional().describe("The previous page's `nextCursor`."),
  };
}

/** The arguments of a GraphQL connection. */
export function relayArguments(
  size: PageSize = LIMITS.pageSize,
): z.ZodObject<{ first: SizeSchema; after: CursorSchema }> {
  return z.object({
    // Relay's clients ask for 0 when they want only the other fields of a connection.
    first: sizeSchema(size, 0),
    after: z.string().max(500).optional().describe('The cursor to continue after.'),
  });
}

export function fromRelay({ first, after }: RelayRequest): PageRequest {
  return { limit: first, cursor: after };
}

export function pageShape(item: z.ZodType, more: z.ZodRawShape = {}): z.ZodObject {
  const { name } = namingOf(item)!;
  return shape(`${name}Page`, `One page of a list of ${name}.`, {
    items: z.array(item).describe('The items of this page.'),
    nextCursor: z
      .string()
      .nullable()
      .describe('Pass it as `cursor` for the next page. Null on the last page.'),
    ...more,
  });
}

const PageInfo = shape('PageInfo', 'Where a page lies in its list.', {
  hasNextPage: z.boolean().describe('Whether more items follow.'),
  hasPreviousPage: z.boolean().describe('Whether this page was asked for after a cursor.'),
  startCursor: z.string().nullable().describe("The first edge's cursor."),
  endCursor: z.string().nullable().describe("The last edge's cursor. Pass it as `after` for the next page."),
});

export function connectionShape(item: z.ZodType, more: z.ZodRawShape = {}): z.ZodObject {
  const { name } = namingOf(item)!;
  const Edge = shape(`${name}Edge`, `One ${name} and its place in the list.`, {
    node: item.describe('The item.'),
    cursor: z.string().describe('Pass it as `after` to continue from this item.'),
  });
  return shape(`${name}Connection`, `One page of a list of ${name}.`, {
    edges: z.array(Edge).describe('The items, each with its cursor.'),
    nodes: z.array(item).describe('The items alone.'),
    pageInfo: PageInfo.describe('Where this page lies in the list.'),
    ...more,
  });
}
