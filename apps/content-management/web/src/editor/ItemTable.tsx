import {
  contentKinds,
  type KindName,
  type Listed,
  type Saved,
} from '@hearth/content-management-contract';
import { valueText, type Field, type Values } from '@hearth/contracts';
import { Button, Empty, Loaded, Muted, SelectInput, t, Unseen, useUrlState } from '@hearth/web';
import {
  DataTable,
  Grid,
  Pager,
  SearchInput,
  showValue,
  type TableColumn,
} from '@hearth/web/records';
import { useState, type ReactNode } from 'react';
import { DeleteButton } from './actions';
import { formPath, useItems } from './items';
import { audienceOf, Standing } from './standing';

export interface TableExtras {
  columns?: TableColumn<Saved>[];
  actions?: (item: Saved) => ReactNode;
}

/** What readers get and, under it, what a newer version says instead. */
function liveFirst(
  item: Listed,
  words: (one: Saved) => string | null,
  show: (one: Saved) => ReactNode = words,
) {
  const live = item.live ?? item;
  const value = words(item) ?? t('N/A');
  return (
    <>
      {show(live) ?? t('N/A')}
      {words(item) !== words(live) && (
        <Muted>
          {item.version === item.nextVersion
            ? t('Next: {{value}}', { value })
            : t('Draft: {{value}}', { value })}
        </Muted>
      )}
    </>
  );
}

export function ItemTable({ kind, columns = [], actions }: { kind: KindName } & TableExtras) {
  const { title, noun, fields, columns: named } = contentKinds[kind];
  const { oneOf, page, change } = useUrlState();
  const [search, setSearch] = useState('');
  const names = ['title', ...named];
  const [show, sort] = [oneOf('show', ['active', 'inactive']), oneOf('sort', names)];
  const order = oneOf('order', ['asc', 'desc']) ?? 'asc';

  function column(name: string): TableColumn<Listed> {
    const field = fields[name] as Field;
    const cell = (item: Listed) =>
      liveFirst(
        item,
        (one) => valueText(name, field, one as Values, t),
        (one) => showValue(name, field, one as Values),
      );
    return { label: t(field.label), sort: name, cell };
  }
  return (
    <>
      <Grid width="9rem" sx={{ maxWidth: '36rem' }}>
        <SearchInput label={t('Search')} onSearch={setSearch} />
        <SelectInput
          label={t('Show')}
          value={show ?? ''}
          onChange={({ target }) => change({ show: target.value, page: null }, { replace: true })}
          options={[
            { value: '', label: t('All') },
            { value: 'active', label: t('Active') },
            { value: 'inactive', label: t('Inactive') },
          ]}
        />
      </Grid>
      <Loaded query={useItems(kind, { page, show, search, sort, order })}>
        {({ items, total, pageSize }) =>
          total === 0 ? (
            <Empty title={show || search ? t('No result found') : t('Nothing here yet')}>
              {t('Each {{noun, term}} appears here, drafts too. Use the button above to add one.', {
                noun,
              })}
            </Empty>
          ) : (
            <>
              <DataTable
                label={t(title)}
                items={items}
                sorting={{
                  by: sort ?? '',
                  order,
                  change: (by, next) => change({ sort: by, order: next, page: null }),
                }}
                columns={[
                  ...names.map(column),
                  ...columns,
                  { label: t('For'), cell: (item) => liveFirst(item, audienceOf) },
                  { label: t('Status'), cell: (item) => <Standing item={item} /> },
                ]}
                actions={(item) => (
                  <>
                    {actions?.(item)}
                    <Button href={formPath(item)}>
                      {t('Edit')}
                      <Unseen> {item.title}</Unseen>
                    </Button>
                    <DeleteButton item={item} />
                  </>
                )}
              />
              <Pager total={total} pageSize={pageSize} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
