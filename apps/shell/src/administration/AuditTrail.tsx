import { auditActions, type AuditFilter, type AuditLine } from '@hearth/domains';
import {
  Button,
  Empty,
  formatMoment,
  Muted,
  Page,
  retold,
  t,
  term,
  TextInput,
  useList,
  useUrlState,
  withSearch,
} from '@hearth/web';
import { Grid, PagedTable, SearchInput } from '@hearth/web/records';
import { useState } from 'react';

function factText({ label, from, value, phrases }: AuditLine['facts'][number]) {
  const show = (one: string | null) => (one === null ? t('empty') : retold(one, phrases));
  return `${term(label)}: ${from === undefined ? show(value) : t('{{from}} to {{to}}', { from: show(from), to: show(value) })}`;
}

const what = ({ action, sectionTitle, login, row, rowParts, facts, phrases }: AuditLine) => (
  <>
    {[t(auditActions[action]), sectionTitle ? term(sectionTitle) : login]
      .filter(Boolean)
      .join(': ')}
    {row && (
      <>
        , <b>{rowParts.map((part) => retold(part, phrases)).join(', ')}</b>
      </>
    )}
    {facts.map((fact) => (
      <Muted key={fact.label} sx={{ overflowWrap: 'anywhere' }}>
        {factText(fact)}
      </Muted>
    ))}
  </>
);

export function AuditTrail() {
  const [filter, setFilter] = useState<AuditFilter>({});
  const { page, change } = useUrlState();
  const entries = useList('/api/audit', { query: { ...filter, page } });
  const set = (name: keyof AuditFilter) => (value: string) =>
    setFilter((before) => ({ ...before, [name]: value || undefined }));
  const day = (name: 'from' | 'to', label: string) => (
    <TextInput
      type="date"
      label={label}
      onChange={({ target }) => {
        set(name)(target.value >= '1900' ? target.value : '');
        change({ page: null }, { replace: true });
      }}
    />
  );
  return (
    <Page
      title={t('Audit trail')}
      lead={t('Who did what, newest first. Nobody can change it.')}
      actions={
        <Button variant="outlined" href={withSearch('/api/audit/export', filter)}>
          {t('Export to CSV')}
        </Button>
      }
    >
      <Grid role="search" width="9.5rem">
        <SearchInput label={t('Person')} onSearch={set('person')} />
        <SearchInput label={t('Home')} onSearch={set('home')} />
        <SearchInput label={t('Child')} onSearch={set('child')} />
        {day('from', t('From'))}
        {day('to', t('To'))}
      </Grid>
      <PagedTable
        query={entries}
        label={t('Audit trail')}
        columns={[
          { label: t('When'), cell: ({ at }) => formatMoment(at) },
          {
            label: t('Who'),
            cell: ({ person, ip, withheld }) => (
              <>
                {person ??
                  (withheld
                    ? t('Not shown')
                    : ip
                      ? t('A visitor')
                      : t('The portal or its command line'))}
                <Muted>{ip}</Muted>
              </>
            ),
          },
          { label: t('What'), cell: what },
          { label: t('Home'), cell: ({ home }) => home },
          { label: t('Child'), cell: ({ child }) => child },
        ]}
        empty={<Empty title={t('Nothing matches')}>{t('Try fewer letters, or more days.')}</Empty>}
      />
    </Page>
  );
}
