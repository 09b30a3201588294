import { isFamily, type Row, type RowOf, type Section, type Values } from '@hearth/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { labelOf } from '../entry/labels';
import { t } from '../language/translate';
import { useUrlState } from '../navigation/url-state';
import { OpenRequests } from '../requests/OpenRequests';
import { useCaller } from '../session/session';
import { CardList } from '../tables/CardList';
import type { TableColumn } from '../tables/columns';
import { DataTable } from '../tables/DataTable';
import { Pager } from '../tables/Pager';
import { Muted } from '../ui/Muted';
import { Page } from '../ui/Page';
import { Empty, Loaded } from '../ui/states';
import { Status } from '../ui/Status';
import { AddButtons, EditButtons, UpdateButton } from './actions';
import { useOwner } from './owner';
import { rowsQuery } from './rows';
import { SectionDialogs } from './SectionDialogs';
import { rowName, showValue } from './values';

export interface SectionTableProps<S extends Section> {
  section: S;
  /** Fields by name, and columns of the screen's own making. The first one names the row. */
  columns: ((keyof S['fields'] & string) | TableColumn<RowOf<S>>)[];
  /** What will appear here, for while there is nothing. */
  empty: string;
  /** Keeps to the rows with these values of choice fields. */
  only?: Record<string, string[]>;
  /** What the form for a new row starts with. */
  defaults?: Values;
  /** For a section with more fields than a table has room for. */
  alwaysCards?: boolean;
  /** Families ask about the section as a whole, and not about one row. */
  noRowRequests?: boolean;
  actions?: (row: RowOf<S>) => ReactNode;
}

function columnOf(section: Section, name: string): TableColumn<Row> {
  const field = section.fields[name];
  if (!field) throw new Error(`${section.name} has no field ${name}`);
  return {
    label: labelOf(field),
    cell: (row) => showValue(name, field, row),
    sort: field.kind === 'row' ? undefined : name,
  };
}

const markingEnded = ({ voidedBy }: Section, column: TableColumn<Row>): TableColumn<Row> => ({
  ...column,
  cell: (row) => (
    <>
      {column.cell(row)}{' '}
      {row.ended && (
        <Status tone="past">{voidedBy ? t('Void', { context: 'state' }) : t('Ended')}</Status>
      )}
      {voidedBy && row[voidedBy] && <Muted>{String(row[voidedBy])}</Muted>}
    </>
  ),
});

/** A home's rows of one section, with everything that the reader may do to them. */
export function SectionTable<S extends Section>(props: SectionTableProps<S>) {
  const { section, only, defaults, empty } = props;
  const { page, oneOf, change } = useUrlState();
  const family = isFamily(useCaller());
  const sort = oneOf('sort', Object.keys(section.fields)) ?? section.sort.by;
  const order = oneOf('order', ['asc', 'desc']) ?? section.sort.order;
  const rows = useQuery({
    ...rowsQuery(section, useOwner(), { ...only, page, sort, order }),
    placeholderData: keepPreviousData,
  });

  // Whatever the screen's columns, nobody may miss that a row ends.
  const telling = ['endDate'].filter(
    (name) => !props.columns.includes(name) && rows.data?.items.some((row) => row[name]),
  );
  const columns = [...props.columns, ...telling]
    .map((column) =>
      typeof column === 'string' ? columnOf(section, column) : (column as TableColumn<Row>),
    )
    .map((column, index) => (index === 0 ? markingEnded(section, column) : column));
  const actions = (row: Row) => (
    <>
      {props.actions?.(row as RowOf<S>)}
      <EditButtons section={section} row={row} />
      {!(family && props.noRowRequests) && (
        <UpdateButton service={section.service} row={row} about={rowName(section, row)} />
      )}
    </>
  );
  const List = props.alwaysCards ? CardList : DataTable;

  return (
    <>
      <Loaded query={rows}>
        {({ items, total, pageSize }) =>
          total === 0 ? (
            <Empty title={t('Nothing here yet')}>{empty}</Empty>
          ) : (
            <>
              <List
                {...{ label: t(section.title), columns, items, actions }}
                sorting={{
                  by: sort,
                  order,
                  change: (by, order) => change({ sort: by, order, page: null }),
                }}
              />
              <Pager total={total} pageSize={pageSize} />
            </>
          )
        }
      </Loaded>
      <OpenRequests section={section} />
      <SectionDialogs section={section} defaults={defaults} />
    </>
  );
}

/** A screen that is one section's table and no more. */
export function SectionPage<S extends Section>(
  props: SectionTableProps<S> & { title?: string; askLabel?: string },
) {
  const { section, title = t(section.title), askLabel } = props;
  return (
    <Page title={title} actions={<AddButtons section={section} askLabel={askLabel} />}>
      <SectionTable {...props} />
    </Page>
  );
}
