import {
  childConditions,
  courtDates,
  daycare,
  preventativeMeasures,
  strengths,
} from '@hearth/children-contract';
import { EDIT_RECORDS } from '@hearth/contracts';
import { Button, t, useCan } from '@hearth/web';
import { AddButtons, SectionTable } from '@hearth/web/records';
import { ChildPage } from './ChildPage';
import { ChildSection } from './ChildSection';
import { useChildPath } from './current-children';

export const Conditions = () => (
  <ChildSection
    section={childConditions}
    columns={[
      'condition',
      'beginDate',
      'notificationDate',
      'lastOccurrence',
      'endDate',
      'explanation',
    ]}
    empty={t('Health and behavior needs will appear here. Use the button above to tell us of one.')}
  />
);

export const Strengths = () => (
  <ChildSection
    section={strengths}
    columns={['strength', 'source', 'explanation']}
    empty={t('What this child is good at will appear here. Use the button above to tell us.')}
  />
);

export const Daycare = () => (
  <ChildSection
    section={daycare}
    columns={['name', 'beginDate', 'endDate', 'dateRanges', 'frequency', 'rate', 'notes']}
    empty={t('Daycare will appear here. Use the button above to have it added.')}
  />
);

const AddToCalendar = () => (
  <Button variant="outlined" href={`${useChildPath()}/court-calendar`}>
    {t('Add to my calendar')}
  </Button>
);

export const CourtDates = () => (
  <ChildSection
    section={courtDates}
    more={<AddToCalendar />}
    columns={['date', 'time', 'location', 'hearing']}
    empty={t(
      'Hearings will appear here once they are set. Use the button above to tell us of one.',
    )}
  />
);

/** Families only read these. */
export const PreventativeMeasures = () => (
  <ChildPage
    path={preventativeMeasures.path}
    actions={useCan(EDIT_RECORDS) && <AddButtons section={preventativeMeasures} />}
  >
    <SectionTable
      section={preventativeMeasures}
      noRowRequests
      columns={['measure', 'beginDate', 'notes']}
      empty={t('Steps that keep this child safe will appear here once staff record them.')}
    />
  </ChildPage>
);
