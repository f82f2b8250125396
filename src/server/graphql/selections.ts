import { type FieldNode, type FragmentDefinitionNode, Kind, type SelectionSetNode } from 'graphql';

export type FindFragment = (name: string) => FragmentDefinitionNode | null | undefined;

/** The fields that `parents` select, fragments included, grouped by the key that they have in the answer. */
export function fieldsByKey(
  parents: readonly { selectionSet?: SelectionSetNode }[],
  findFragment: FindFragment,
): Map<string, FieldNode[]> {
  const groups = new Map<string, FieldNode[]>();
  // A Set's iteration reaches what is added during it, and a fragment that is spread twice is added once.
  const sets = new Set(parents.map(({ selectionSet }) => selectionSet));
  for (const set of sets) {
    for (const selection of set?.selections ?? []) {
      if (selection.kind === Kind.FIELD) {
        const key = (selection.alias ?? selection.name).value;
        if (!groups.get(key)?.push(selection)) groups.set(key, [selection]);
      } else {
        sets.add(
          (selection.kind === Kind.INLINE_FRAGMENT ? selection : findFragment(selection.name.value))
            ?.selectionSet,
        );
      }
    }
  }
  return groups;
}

/** How many values one result of `fields` holds, itself included, if each list inside it has one item. */
export function countValues(fields: readonly FieldNode[], findFragment: FindFragment): number {
  const inside = [...fieldsByKey(fields, findFragment).values()];
  return inside.reduce((count, group) => count + countValues(group, findFragment), 1);
}
