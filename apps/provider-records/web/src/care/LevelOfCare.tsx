import { EDIT_RECORDS } from '@hearth/contracts';
import { levelsOfCare } from '@hearth/provider-records-contract';
import { Card, Empty, Muted, Page, Part, t, useCan, useGoTo } from '@hearth/web';
import { OpenRequests, RequestForm, SectionDialogs, UpdateButton } from '@hearth/web/records';
import { Checklist, WithItems } from './Checklist';
import { DefinitionsButton, DefinitionsUpload } from './definitions';

const source = { section: levelsOfCare, list: 'levelsOfCare', field: 'level' } as const;

const meaning = (ticked: boolean) => (ticked ? t('Not willing or able') : t('Not ruled out'));

function Levels() {
  const edits = useCan(EDIT_RECORDS);
  return (
    <WithItems {...source}>
      {(items) => {
        const recorded = items.some(({ rows }) => rows.length > 0);
        return (
          <>
            {!recorded && (
              <Empty title={t('No data available for this provider')}>
                {t(
                  'Levels of care that this home cannot give will appear here once staff record them.',
                )}
              </Empty>
            )}
            {(recorded || edits) && (
              <Card>
                <Part title={t('Level of care that you are not willing or able to care for')}>
                  <Muted>
                    {t('A tick means no: this home does not take children at that level.')}
                  </Muted>
                  <Checklist {...source} items={items} meaning={meaning} />
                </Part>
              </Card>
            )}
          </>
        );
      }}
    </WithItems>
  );
}

export function LevelOfCare() {
  return (
    <Page
      title={t('Level of care')}
      actions={
        <>
          <DefinitionsButton />
          <UpdateButton variant="contained" />
        </>
      }
    >
      <Levels />
      <OpenRequests section={levelsOfCare} />
      {useCan(EDIT_RECORDS) && <DefinitionsUpload />}
      <SectionDialogs section={levelsOfCare} />
    </Page>
  );
}

export function LevelOfCareUpdate() {
  const goTo = useGoTo();
  return (
    <Page title={t('Update level of care')} actions={<DefinitionsButton />}>
      <Levels />
      <Card>
        <Part title={t('Request update')}>
          <RequestForm
            kind="update"
            section={levelsOfCare}
            onClose={() => goTo(levelsOfCare.path)}
          />
        </Part>
      </Card>
    </Page>
  );
}
