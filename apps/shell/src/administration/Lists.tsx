import {
  lookupLists,
  lookupTitles,
  type Fields,
  type LookupList,
  type Lookups,
} from '@hearth/contracts';
import type { LookupChange } from '@hearth/gateway-contract';
import {
  announce,
  answer,
  api,
  Box,
  Card,
  Inline,
  Loaded,
  lookupsQuery,
  Muted,
  readNow,
  Rows,
  SelectInput,
  Status,
  t,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { ActionButton, FieldsForm, FormButton, Sheet, useOpenForm } from '@hearth/web/records';
import { useState } from 'react';

type Entry = Lookups[LookupList][number];

const change = (body: LookupChange) => answer(api.PATCH('/api/lookups', { body }));

function EntryRow({
  list,
  entry: { value, group, retired, fixed, code },
}: {
  list: LookupList;
  entry: Entry;
}) {
  const button = (label: string, changes: Partial<LookupChange>) => (
    <ActionButton label={label} about={value} act={() => change({ list, value, ...changes })} />
  );
  return (
    <Box component="li" sx={{ px: 2, py: 0.5 }}>
      <Inline sx={{ gap: 0 }}>
        <Box sx={{ flex: '1 1 14rem', minWidth: 0, py: 1 }}>
          {value} {retired && <Status tone="past">{t('Retired')}</Status>}
          <Muted>{[group, code].filter(Boolean).join(', ')}</Muted>
        </Box>
        {retired && button(t('Restore'), { retired: false })}
        {!retired && !fixed && (
          <FormButton opens="edit" rowId={value} about={value}>
            {t('Reword')}
          </FormButton>
        )}
        {!retired && !fixed && button(t('Retire'), { retired: true })}
        {!retired && button(t('Up'), { move: 'up' })}
        {!retired && button(t('Down'), { move: 'down' })}
      </Inline>
    </Box>
  );
}

const wording = { kind: 'text', label: 'Wording', required: true } as const;

interface RewordFormProps {
  list: LookupList;
  value: string;
  submitLabel: string;
  onSent: () => void;
  onClose: () => void;
}

function RewordForm({ list, value, ...form }: RewordFormProps) {
  // An entry has no version of its own, so each wording that this form has seen counts as one.
  const [seen] = useState([value]);
  async function reread() {
    const entries = (await readNow('/api/lookups'))[list];
    const latest = entries?.find(({ formerly }) => formerly.includes(value))?.value ?? value;
    if (latest !== seen.at(-1)) seen.push(latest);
    return { version: seen.length, wording: latest };
  }
  const record = { version: 1, wording: value };
  return (
    <FieldsForm
      {...form}
      fields={{
        wording: {
          ...wording,
          hint: 'Saved records get the new wording too. A completed form never changes.',
        },
      }}
      editing={{ record, reread }}
      send={({ values, version }) => change({ list, value: seen[version - 1] ?? value, ...values })}
    />
  );
}

function EntryForms({ list, entries }: { list: LookupList; entries: Entry[] }) {
  const { form, rowId: value, close } = useOpenForm();
  const groups = [...new Set(entries.flatMap(({ group }) => group ?? []))];

  const shared = {
    submitLabel: t('Save'),
    onClose: close,
    onSent() {
      announce(t('Changes saved'));
      close();
    },
  };
  if (form === 'edit' && value) {
    return (
      <Sheet title={t('Reword')} onClose={close}>
        <RewordForm {...shared} {...{ list, value }} />
      </Sheet>
    );
  }
  const fields: Fields = {
    value: wording,
    ...(groups.length > 0 && {
      group: { kind: 'choice', label: 'Group', required: true, options: groups },
    }),
  };
  return (
    form === 'add' && (
      <Sheet title={t('Add an entry')} onClose={close}>
        <FieldsForm
          {...shared}
          fields={fields}
          send={({ values }) =>
            answer(api.POST('/api/lookups', { body: { list, ...(values as { value: string }) } }))
          }
        />
      </Sheet>
    )
  );
}

export const ListEntries = ({ list }: { list: LookupList }) => (
  <Loaded query={useQuery(lookupsQuery)}>
    {({ [list]: entries }) => (
      <Card flush>
        <Rows>
          {entries
            .toSorted(
              (a, b) =>
                Number(a.retired) - Number(b.retired) ||
                String(a.group).localeCompare(String(b.group)),
            )
            .map((entry) => (
              <EntryRow key={entry.value} {...{ list, entry }} />
            ))}
        </Rows>
        <EntryForms {...{ list, entries }} />
      </Card>
    )}
  </Loaded>
);

export function Lists() {
  const url = useUrlState();
  const list = url.oneOf('list', lookupLists) ?? 'providerTypes';
  return (
    <>
      <Inline sx={{ alignItems: 'flex-end', justifyContent: 'space-between' }}>
        <SelectInput
          label={t('List')}
          hint={t('A retired entry is no longer offered, and still shows on old records.')}
          value={list}
          options={lookupLists.map((value) => ({ value, label: t(lookupTitles[value]) }))}
          onChange={({ target }) => url.change({ list: target.value }, { replace: true })}
        />
        <FormButton opens="add" variant="contained">
          {t('Add an entry')}
        </FormButton>
      </Inline>
      <ListEntries list={list} />
    </>
  );
}
