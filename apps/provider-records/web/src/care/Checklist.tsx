import {
  EDIT_RECORDS,
  type LookupList,
  type Lookups,
  type Row,
  type Section,
} from '@hearth/contracts';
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
  useAction,
  useCan,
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
  /** More than one, where a file brought it twice. */
  rows: Row[];
}

const isTicked = (row: Row) => row['checked'] === true && !row.ended;

/** The agency's list as it stands, and after it whatever else the home has on record. */
function itemsOf(entries: Lookups[LookupList], rows: Row[], field: string): Item[] {
  const groups = new Map<string, string | null>();
  for (const { value, group, retired } of entries) if (!retired) groups.set(value, group);
  for (const { [field]: label, group } of rows)
    if (!groups.has(String(label))) groups.set(String(label), group ? String(group) : null);
  return [...groups].map(([label, group]) => ({
    label,
    group,
    rows: rows.filter((row) => row[field] === label),
  }));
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

interface Ticks extends Source {
  /** What a tick, or the lack of one, means. It stands under each item. */
  meaning?: (ticked: boolean) => string;
}

function Tick({ section, field, item, meaning }: Ticks & { item: Item }) {
  const owner = useOwner();
  const edits = useCan(EDIT_RECORDS);

  const { label, group } = item;
  const ends = item.rows.find(isTicked)?.['endDate'];

  /** From the rows as they are now, since a colleague may have ticked the same. */
  async function save(checked: boolean) {
    const { items } = await rowsQuery(section, owner, { pageSize: 200 }).queryFn();
    const rows = items.filter((row) => row[field] === label);
    const [first] = rows;
    if (!checked) {
      for (const row of rows.filter(isTicked)) await changeRow(section, owner, row, { checked });
    } else if (!first) {
      await createRow(section, owner, {
        [field]: label,
        ...(group && { group }),
        checked,
        id: newId(),
      });
    } else if (!rows.some(isTicked)) {
      await changeRow(section, owner, first, { checked, endDate: null });
    }
  }

  const toggle = useAction({
    mutationFn: save,
    onSuccess: () => announce(t('Changes saved')),
    onSettled: refreshAll,
  });
  const checked = toggle.isPending ? toggle.variables : item.rows.some(isTicked);
  const hints = [meaning?.(checked), ends && t('Until {{date, day}}', { date: String(ends) })];
  return (
    <Box sx={{ '& label + *': { ml: 4.25, mt: -1.25, mb: 0.5 } }}>
      <CheckInput
        label={term(label)}
        hint={hints.filter(Boolean).join('. ') || undefined}
        readOnly={!edits}
        checked={checked}
        onChange={(ticked) => toggle.mutate(ticked)}
      />
      {toggle.error && <Failure error={toggle.error} />}
    </Box>
  );
}

/** Read-only for a family. For staff, a tick is saved as it is made. */
export function Checklist({ items, ...source }: Ticks & { items: Item[] }) {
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
