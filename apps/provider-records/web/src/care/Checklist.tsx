import type { Lookups, LookupList, Row, Section, Values } from '@hearth/contracts';
import {
  announce,
  Box,
  CheckInput,
  Failure,
  Loaded,
  lookupsQuery,
  refreshAll,
  t,
  term,
  useCan,
  useMutation,
  useQuery,
} from '@hearth/web';
import { changeRow, createRow, rowsQuery, useOwner } from '@hearth/web/records';
import type { ReactNode } from 'react';
import { v4 as newId } from 'uuid';

interface Source {
  /** A section whose rows each have a `checked`. */
  section: Section;
  list: LookupList;
  /** The field of a row that holds the list's entry. */
  field: string;
}

export interface Item {
  label: string;
  group: string | null;
  row?: Row;
}

const isTicked = ({ row }: Item) => row?.['checked'] === true && !row.ended;

/** The agency's list as it stands, and after it whatever else the home has on record. */
function itemsOf(entries: Lookups[LookupList], rows: Row[], field: string): Item[] {
  const recorded = rows.map((row) => ({
    label: String(row[field]),
    group: (row['group'] as string) ?? null,
    row,
  }));
  const listed = entries
    .filter(({ retired }) => !retired)
    .map(
      ({ value, group }) =>
        recorded.find((item) => item.label === value && item.group === group) ?? {
          label: value,
          group,
        },
    );
  return [...listed, ...recorded.filter((item) => !listed.includes(item))];
}

export function WithItems({
  section,
  list,
  field,
  children,
}: Source & { children: (items: Item[]) => ReactNode }) {
  const lookups = useQuery(lookupsQuery);
  const rows = useQuery(rowsQuery(section, useOwner(), { pageSize: 200 }));
  return (
    <Loaded query={lookups}>
      {(lists) => (
        <Loaded query={rows}>{({ items }) => children(itemsOf(lists[list], items, field))}</Loaded>
      )}
    </Loaded>
  );
}

function Tick({ section, field, item }: Source & { item: Item }) {
  const owner = useOwner();
  const edits = useCan('records:edit');
  const { label, group, row } = item;
  const toggle = useMutation({
    mutationFn(checked: boolean) {
      const named: Values = { [field]: label, ...(group && { group }) };
      return row
        ? changeRow(section, owner, row, { checked, endDate: null })
        : createRow(section, owner, { ...named, checked, id: newId() });
    },
    onSuccess: () => announce(t('Changes saved')),
    onSettled: refreshAll,
  });
  return (
    <div>
      <CheckInput
        label={term(label)}
        readOnly={!edits}
        checked={toggle.isPending ? toggle.variables : isTicked(item)}
        onChange={(checked) => !toggle.isPending && toggle.mutate(checked)}
      />
      {toggle.error && <Failure error={toggle.error} />}
    </div>
  );
}

/** Read-only for a family. For staff, a tick is saved as it is made. */
export function Checklist({ items, ...source }: Source & { items: Item[] }) {
  return (
    <Box
      sx={{
        display: 'grid',
        columnGap: 2,
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(14rem, 100%), 1fr))',
      }}
    >
      {items.map((item) => (
        <Tick key={item.label} {...source} item={item} />
      ))}
    </Box>
  );
}
