// Wraps the fields of the schema, so that a field added later is limited without its author doing anything.
import { TypeMetadataStorage } from '@nestjs/graphql';
import {
  defaultFieldResolver,
  type FieldNode,
  getNullableType,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isListType,
  isObjectType,
} from 'graphql';
import { LIMITS } from '../../platform/limits.js';
import type { OperationContext } from './context.js';
import { countValues } from './selections.js';

type Resolver = GraphQLFieldResolver<unknown, OperationContext, Record<string, unknown>>;

/** A connection computes it when the property is read. */
const LAZY_PROPERTY = 'totalCount';

/** graphql's introspection types are shared by every schema in the process. */
const meteredTypes = new WeakSet<object>();

export function meterFields(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || meteredTypes.has(type)) continue;
    meteredTypes.add(type);
    for (const field of Object.values(type.getFields())) {
      if (field.subscribe) field.subscribe = subscribeInTurn(field.subscribe as Resolver);
      let resolve = (field.resolve ?? defaultFieldResolver) as Resolver;
      if (type === schema.getSubscriptionType()) resolve = asEvent(resolve);
      else if (type === schema.getMutationType()) resolve = inTurn(resolve);
      else if (type === schema.getQueryType() || hasResolver(type.name, field.name))
        resolve = once(inTurn(resolve));
      field.resolve = isListType(getNullableType(field.type)) ? counted(resolve) : resolve;
    }
  }
  return schema;
}

/** Nest gives every field a function, so only its metadata tells a `@ResolveField` from a plain property. */
function hasResolver(typeName: string, fieldName: string): boolean {
  const isDeclared = TypeMetadataStorage.getFieldResolversMetadata().some(
    ({ schemaName, classMetadata }) => schemaName === fieldName && classMetadata?.typeFn().name === typeName,
  );
  return isDeclared || fieldName === LAZY_PROPERTY;
}

function subscribeInTurn(subscribe: Resolver): Resolver {
  return (root, args, context, info) =>
    context.work.forNextEvent().run(() => subscribe(root, args, context, info));
}

function asEvent(resolve: Resolver): Resolver {
  return async (event, args, context, info) => {
    // A subscription keeps its context, and its events come one after another.
    context.work = context.work.forNextEvent();
    await context.work.awaitSlice();
    return resolve(event, args, context, info);
  };
}

function inTurn(resolve: Resolver): Resolver {
  return (parent, args, context, info) =>
    context.work.run(() => resolve(parent, withTimeLeft(args, context.work.secondsElapsed), context, info));
}

/** Every `wait` counts from the start of the operation, so that several do not add up. */
function withTimeLeft(args: Record<string, unknown>, secondsElapsed: number): Record<string, unknown> {
  const { wait } = args;
  if (typeof wait !== 'number' || wait <= 0 || wait > LIMITS.waitSeconds) return args;
  return { ...args, wait: Math.max(0, wait - secondsElapsed) };
}

function once(resolve: Resolver): Resolver {
  const callOf = perSelection((info, args) => info.fieldName + JSON.stringify(args));
  return (parent, args, context, info) =>
    context.work.once(parent, callOf(info, args), async () => resolve(parent, args, context, info));
}

const valuesPerItem = perSelection(({ fieldNodes, fragments }) =>
  countValues(fieldNodes, (name) => fragments[name]),
);

function counted(resolve: Resolver): Resolver {
  return (parent, args, context, info) => {
    const admit = (list: unknown): unknown =>
      // Nest's own introspection, as it starts, has no context.
      Array.isArray(list) && context?.work ? context.work.admitList(list, valuesPerItem(info)) : list;
    const result = resolve(parent, args, context, info);
    return result instanceof Promise ? result.then(admit) : admit(result);
  };
}

/** Computes once for all the items of a list: within an execution, graphql gives them the same `fieldNodes`. */
function perSelection<Value>(
  compute: (info: GraphQLResolveInfo, args?: object) => Value,
): (info: GraphQLResolveInfo, args?: object) => Value {
  const values = new WeakMap<readonly FieldNode[], Value>();
  return (info, args) => {
    if (!values.has(info.fieldNodes)) values.set(info.fieldNodes, compute(info, args));
    return values.get(info.fieldNodes)!;
  };
}
