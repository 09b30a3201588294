import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import TableSortLabel from '@mui/material/TableSortLabel';
import useMediaQuery from '@mui/material/useMediaQuery';
import { t } from '../language/translate';
import { Card, Inline, Unseen } from '../ui/Card';
import { CardList } from './CardList';
import { headingOf, type ListProps, type TableColumn } from './columns';

export interface Sorting {
  by: string;
  order: 'asc' | 'desc';
  change: (by: string, order: 'asc' | 'desc') => void;
}

function Header<Item>({ column, sorting }: { column: TableColumn<Item>; sorting?: Sorting }) {
  const { label, sort } = column;
  if (!sorting || !sort) return <TableCell>{label}</TableCell>;
  const order = sorting.by === sort && sorting.order;
  return (
    <TableCell sortDirection={order}>
      <TableSortLabel
        component="button"
        active={Boolean(order)}
        direction={order || 'asc'}
        hideSortIcon
        onClick={() => sorting.change(sort, order === 'asc' ? 'desc' : 'asc')}
        sx={{ font: 'inherit', textAlign: 'left', minHeight: 28, minWidth: 28 }}
      >
        {label}
      </TableSortLabel>
    </TableCell>
  );
}

/** A table where there is room for one, and cards everywhere else. */
export function DataTable<Item extends { id: string }>(
  props: ListProps<Item> & { sorting?: Sorting },
) {
  const { label, columns, items, actions, sorting } = props;
  if (!useMediaQuery('(min-width: 75em)')) return <CardList {...props} />;
  const heading = headingOf(columns);
  // A wide table has no room for its buttons side by side.
  const flexWrap = columns.length >= 5 ? 'wrap' : 'nowrap';
  return (
    <Card flush>
      <Table
        aria-label={label}
        sx={{ '& tr > :not(* + *)': { pl: 2 }, '& tbody tr:last-child > *': { border: 0 } }}
      >
        <TableHead>
          <TableRow>
            {columns.map((column) => (
              <Header key={column.label} column={column} sorting={sorting} />
            ))}
            {actions && (
              <TableCell>
                <Unseen>{t('Actions')}</Unseen>
              </TableCell>
            )}
          </TableRow>
        </TableHead>
        <TableBody>
          {items.map((item) => (
            <TableRow key={item.id}>
              {columns.map((column) => (
                <TableCell
                  key={column.label}
                  {...(column === heading && { component: 'th', scope: 'row' })}
                  sx={{ fontWeight: column === heading ? 600 : undefined, maxWidth: '22rem' }}
                >
                  {column.cell(item)}
                </TableCell>
              ))}
              {actions && (
                <TableCell sx={{ py: 0.5 }}>
                  <Inline
                    sx={{ gap: 0, justifyContent: 'flex-end', whiteSpace: 'nowrap', flexWrap }}
                  >
                    {actions(item)}
                  </Inline>
                </TableCell>
              )}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Card>
  );
}
