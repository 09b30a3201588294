import {
  lookupLists,
  lookupTitles,
  type Fields,
  type LookupChange,
  type LookupList,
  type Lookups,
} from '@hearth/contracts';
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
  Rows,
  SelectInput,
  Status,
  t,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { ActionButton, FieldsForm, FormButton, Sheet, useOpenForm } from '@hearth/web/records';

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

function EntryForms({ list, entries }: { list: LookupList; entries: Entry[] }) {
  const { form, rowId: value, close } = useOpenForm();
  const groups = [...new Set(entries.flatMap(({ group }) => group ?? []))];
  const wording = { kind: 'text', label: 'Wording', required: true } as const;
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
        <FieldsForm
          {...shared}
          fields={{
            wording: {
              ...wording,
              hint: 'Saved records get the new wording too. A completed form never changes.',
            },
          }}
          initial={{ wording: value }}
          send={({ values }) => change({ list, value, ...values })}
        />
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
    </>
  );
}
