import { SEND_REQUESTS } from '@hearth/contracts';
import { formKinds, type FiledKind } from '@hearth/forms-contract';
import { Button, Page, t, useCan, useUrlState } from '@hearth/web';
import { TabBar } from '@hearth/web/records';
import type { ReactNode } from 'react';
import { LogMonth } from '../daily-logs/LogMonth';
import { FormList } from './FormList';

export function ListPage({
  kind,
  children = <FormList kind={kind} />,
}: {
  kind: FiledKind;
  children?: ReactNode;
}) {
  const { title, paths } = formKinds[kind];
  return (
    <Page
      title={t(title)}
      actions={
        useCan(SEND_REQUESTS) && (
          <Button variant="contained" href={paths.new}>
            {t('Add new form')}
          </Button>
        )
      }
    >
      {children}
    </Page>
  );
}

export const IncidentList = () => <ListPage kind="incidents" />;
export const AssessmentList = () => <ListPage kind="assessments" />;

export function LogList() {
  const tab = useUrlState().oneOf('tab', ['month']) ?? 'list';
  return (
    <ListPage kind="daily-logs">
      <TabBar
        label={t('Daily logs')}
        tabs={[
          { name: 'list', label: t('List') },
          { name: 'month', label: t('Month, and PDF for court') },
        ]}
        current={tab}
      >
        {tab === 'list' ? <FormList kind="daily-logs" /> : <LogMonth />}
      </TabBar>
    </ListPage>
  );
}
