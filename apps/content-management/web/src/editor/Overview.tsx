import { contentKinds, type KindName } from '@hearth/content-management-contract';
import { Button, Icon, Inline, Page, t, useGoTo, useUrlState, withSearch } from '@hearth/web';
import { TabBar } from '@hearth/web/records';
import { mdiPlus } from '@mdi/js';
import type { ReactNode } from 'react';
import { PreviewAs } from '../published/Previewing';
import { Arrange } from './Arrange';
import { ItemTable, type TableExtras } from './ItemTable';
import { formPath, NEW } from './items';

export interface OverviewProps {
  kind: KindName;
  table?: TableExtras;
  /** A view of the kind's own, which opens first. */
  view?: { name: string; label: string; content: ReactNode };
}

/** All the items of a kind, for its editors. */
export function Overview({ kind, table, view }: OverviewProps) {
  const { title, noun, order, readPath } = contentKinds[kind];
  const goTo = useGoTo();
  const list = { name: 'list', label: t('List'), content: <ItemTable kind={kind} {...table} /> };
  const sort = { name: 'sort', label: t('Sort'), content: <Arrange kind={kind} /> };
  const tabs = [...(view ? [view] : []), list, ...(order.startsWith('chosen') ? [sort] : [])];
  const named = useUrlState().search.get('tab');
  const current = tabs.find(({ name }) => name === named) ?? view ?? list;
  return (
    <Page
      title={t(title)}
      actions={
        <Inline sx={{ alignItems: 'flex-end' }}>
          <PreviewAs onChoose={(as) => goTo(withSearch(readPath, { as }))} />
          <Button
            variant="contained"
            href={formPath({ kind, id: NEW })}
            startIcon={<Icon path={mdiPlus} />}
          >
            {t('Add {{noun, term}}', { noun })}
          </Button>
        </Inline>
      }
    >
      {tabs.length > 1 ? (
        <TabBar label={t('Views')} tabs={tabs} current={current.name}>
          {current.content}
        </TabBar>
      ) : (
        current.content
      )}
    </Page>
  );
}
