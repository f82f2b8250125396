import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  OverlappingFieldsCanBeMergedRule,
  parse,
  specifiedRules,
  UniqueFragmentNamesRule,
  validate,
  type ValidationRule,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../platform/limits.js';
import { repeatedFieldsAgree } from './merging-rule.js';
import type { OperationWork } from './operation-work.js';
import { limitSize } from './size-limits.js';

/** A document that may be run, or the reasons why not. */
export type Checked =
  { document: DocumentNode; errors?: undefined } | { document?: undefined; errors: readonly GraphQLError[] };

/** The others expand fragments, so they run only on a document whose expanded size these have bounded. */
const FIRST_RULES: ValidationRule[] = [
  UniqueFragmentNamesRule,
  NoFragmentCyclesRule,
  NoUnusedFragmentsRule,
  limitSize,
];
const OTHER_RULES = specifiedRules
  .filter((rule) => !FIRST_RULES.includes(rule))
  .map((rule) => (rule === OverlappingFieldsCanBeMergedRule ? repeatedFieldsAgree : rule));

/** A document up to this length is checked at once, and a longer one in its address's turn. */
const QUICK_CHARACTERS = 500;
/** A parsed document takes up to a few hundred bytes of heap for each of its characters. */
const CACHED_CHARACTERS = 128 * 1024;
/** graphql scans the text line by line for each node of each error, so only a short document gets locations. */
const LOCATED = { characters: 8 * 1024, lines: 200 };

/** Parses and validates documents for both transports, and remembers the valid ones. */
export class Documents {
  private readonly valid = new LRUCache<string, DocumentNode>({
    maxSize: CACHED_CHARACTERS,
    maxEntrySize: CACHED_CHARACTERS / 8,
    sizeCalculation: (_document, text) => text.length,
  });

  constructor(readonly getSchema: () => GraphQLSchema) {}

  async check(text: string, work: OperationWork): Promise<Checked> {
    const known = this.valid.get(text);
    if (known) return { document: known };
    if (text.length > QUICK_CHARACTERS) await work.awaitSlice();
    const checked = checkDocument(this.getSchema(), text);
    if (checked.document) this.valid.set(text, checked.document);
    return checked;
  }
}

export function checkDocument(schema: GraphQLSchema, text: string): Checked {
  const noLocation = text.length > LOCATED.characters || text.split(/\r\n|[\n\r]/).length > LOCATED.lines;
  try {
    const document = parse(text, { maxTokens: LIMITS.graphql.tokens, noLocation });
    for (const rules of [FIRST_RULES, OTHER_RULES]) {
      const errors = validate(schema, document, rules);
      if (errors.length > 0) return { errors };
    }
    return { document };
  } catch (error) {
    if (error instanceof RangeError)
      return { errors: [new GraphQLError('The document is nested too deeply.')] };
    if (error instanceof GraphQLError) return { errors: [error] };
    throw error;
  }
}
