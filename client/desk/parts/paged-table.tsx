import { Button, EmptyState, Table } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import type { Page } from '../../sdk/index.js';
import { Loaded } from './loaded.js';

interface Props<Item> {
  queryKey: unknown[];
  read: (page: { cursor?: string }) => Promise<Page<Item>>;
  /** Each column's heading, and what it shows. */
  columns: Record<string, (item: Item) => ReactNode>;
  /** The buttons at the end of a row. */
  actions?: (item: Item) => ReactNode;
  empty: EmptyState.Props;
  refetchInterval?: number | false;
}

/** One of the API's lists, a page at a time. On a phone each row is a card. */
export function PagedTable<Item>(props: Props<Item>): ReactElement {
  const { queryKey, read, columns, actions, empty, refetchInterval } = props;
  const query = useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => read({ cursor: pageParam }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap(({ items }) => items),
    refetchInterval,
  });

  const table = (items: Item[]): ReactElement => (
    <Table className="rows" verticalSpacing="sm">
      <Table.Thead>
        <Table.Tr>
          {Object.keys(columns).map((heading) => (
            <Table.Th key={heading}>{heading}</Table.Th>
          ))}
          {actions && <Table.Td />}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {items.map((item, index) => (
          <Table.Tr key={(item as { id?: string }).id ?? index}>
            {Object.entries(columns).map(([heading, cell]) => (
              <Table.Td key={heading} data-heading={heading}>
                {cell(item)}
              </Table.Td>
            ))}
            {actions && <Table.Td className="actions">{actions(item)}</Table.Td>}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );

  return (
    <>
      <Loaded query={query}>
        {(items) => (items.length > 0 ? table(items) : <EmptyState py="xl" variant="light" {...empty} />)}
      </Loaded>
      {query.hasNextPage && (
        <Button
          variant="subtle"
          fullWidth
          loading={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          Show more
        </Button>
      )}
    </>
  );
}
