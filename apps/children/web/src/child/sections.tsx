import {
  childConditions,
  childDocuments,
  courtDates,
  daycare,
  flowchart,
  formatSize,
  formKinds,
  medications,
  placementReferrals,
  preventativeMeasures,
  strengths,
  type Section,
} from '@hearth/contracts';
import { answer, Button, call, Empty, Loaded, t, useCan, useQuery, useToday } from '@hearth/web';
import {
  AddButtons,
  ChangedSections,
  FormList,
  useAsks,
  useOwner,
  RowFile,
  SectionTable,
  ViewFileButton,
} from '@hearth/web/records';
import type { ComponentProps, ReactNode } from 'react';
import { ChildPage } from './ChildPage';
import { useChildPath } from './current-children';

type Props<S extends Section> = ComponentProps<typeof SectionTable<S>> & {
  askLabel?: string;
  more?: ReactNode;
  children?: ReactNode;
};

export function ChildSection<S extends Section>({ askLabel, more, children, ...table }: Props<S>) {
  return (
    <ChildPage
      path={table.section.path}
      actions={
        <>
          {more}
          <AddButtons section={table.section} askLabel={askLabel} />
        </>
      }
    >
      <SectionTable {...table} />
      {children}
    </ChildPage>
  );
}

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

export const Medications = () => (
  <ChildSection
    section={medications}
    alwaysCards
    columns={[
      'medication',
      'dosage',
      'frequency',
      'prescribedFor',
      'prescribedBy',
      'source',
      'frequencyNotes',
    ]}
    empty={t(
      'No medication is on record. If this child takes any, use the button above to tell us.',
    )}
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
    actions={useCan('records:edit') && <AddButtons section={preventativeMeasures} />}
  >
    <SectionTable
      section={preventativeMeasures}
      noRowRequests
      columns={['measure', 'beginDate', 'notes']}
      empty={t('Steps that keep this child safe will appear here once staff record them.')}
    />
  </ChildPage>
);

function Papers({
  section,
  first = [],
  last = [],
  ...props
}: {
  section: Section;
  first?: string[];
  last?: Props<Section>['columns'];
  empty: string;
  askLabel?: string;
}) {
  return (
    <ChildSection
      {...props}
      section={section}
      columns={[...first, 'dateEntered', 'description', ...last]}
      defaults={{ dateEntered: useToday() }}
      actions={(row) => <ViewFileButton section={section} row={row} />}
    >
      <RowFile section={section} file="file" title={t(section.title)} />
    </ChildSection>
  );
}

export const Documents = () => (
  <Papers
    section={childDocuments}
    first={['type']}
    last={[
      {
        label: t('File size'),
        cell: ({ fileSize }) => (typeof fileSize === 'number' ? formatSize(fileSize) : null),
      },
    ]}
    askLabel={t('Upload a document')}
    empty={t(
      "This child's documents will appear here. One that you upload is stored at once, and the worker is told.",
    )}
  />
);
export const Flowchart = () => (
  <Papers
    section={flowchart}
    empty={t('The steps of the case will appear here once staff record them.')}
  />
);
export const Referrals = () => (
  <Papers
    section={placementReferrals}
    empty={t('The referral for this placement will appear here once staff attach it.')}
  />
);

function ChangeList() {
  const path = `${useChildPath()}/activity`;
  const changes = useQuery({
    queryKey: [path],
    queryFn: () => answer(call<ComponentProps<typeof ChangedSections>>('get', path)),
  });
  return (
    <Loaded query={changes}>
      {({ items }) =>
        items.length > 0 ? (
          <ChangedSections items={items} />
        ) : (
          <Empty title={t('Nothing has changed')}>
            {t('What changes between your sign-ins will appear here.')}
          </Empty>
        )
      }
    </Loaded>
  );
}

export const Changes = () => (
  <ChildPage path="/currentchildren/activitylog">
    <ChangeList />
  </ChildPage>
);

function NewAssessment() {
  const [asks, { childId }] = [useAsks(), useOwner()];
  return (
    asks && (
      <Button variant="contained" href={`${formKinds.assessments.paths.new}?child=${childId}`}>
        {t('Add new form')}
      </Button>
    )
  );
}

function AssessmentList() {
  if (useOwner().homeId) return <FormList kind="assessments" />;
  return (
    <Empty title={t('Assessments belong to a home')}>
      {t('Choose the home that wrote them, and open Immediate assessments there.')}
    </Empty>
  );
}

export const Assessments = () => (
  <ChildPage path="/currentchildren/currentchildrenimmidiateassesment" actions={<NewAssessment />}>
    <AssessmentList />
  </ChildPage>
);
