import {
  type ArgumentNode,
  type ASTVisitor,
  type FieldNode,
  GraphQLError,
  Kind,
  type ObjectFieldNode,
  type OperationDefinitionNode,
  type ValidationContext,
  type ValueNode,
} from 'graphql';
import { fieldsByKey } from './selections.js';

/**
 * The specification's rule that fields with one key in the answer must be the same field with the same arguments.
 * graphql's own compares every pair, which takes seconds for a field that is repeated thousands of times. This one
 * compares each with the first, which is equivalent as long as the schema has no interface or union.
 */
export function repeatedFieldsAgree(context: ValidationContext): ASTVisitor {
  const calls = new Map<FieldNode, string>();

  function callOf(field: FieldNode): string {
    if (!calls.has(field)) calls.set(field, `${field.name.value}(${printSorted(field.arguments ?? [])})`);
    return calls.get(field)!;
  }

  function check(parents: readonly (FieldNode | OperationDefinitionNode)[]): void {
    for (const [key, fields] of fieldsByKey(parents, (name) => context.getFragment(name))) {
      const rival = fields.find((field) => field !== fields[0] && callOf(field) !== callOf(fields[0]));
      if (rival) {
        const message = `Fields "${key}" conflict because their names or arguments differ. Give them different aliases.`;
        context.reportError(new GraphQLError(message, { nodes: [fields[0], rival] }));
      } else {
        check(fields);
      }
    }
  }

  return { OperationDefinition: (operation) => check([operation]) };
}

function printSorted(entries: readonly (ArgumentNode | ObjectFieldNode)[]): string {
  return entries
    .map(({ name, value }) => `${name.value}:${printValue(value)}`)
    .sort()
    .join();
}

function printValue(node: ValueNode): string {
  switch (node.kind) {
    case Kind.OBJECT:
      return `{${printSorted(node.fields)}}`;
    case Kind.LIST:
      return `[${node.values.map(printValue).join()}]`;
    case Kind.VARIABLE:
      return `$${node.name.value}`;
    case Kind.STRING:
      return JSON.stringify(node.value);
    case Kind.NULL:
      return 'null';
    default:
      return String(node.value);
  }
}
