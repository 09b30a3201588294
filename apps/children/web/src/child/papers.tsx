import {
  childDocuments,
  flowchart,
  formatSize,
  placementReferrals,
  type Section,
} from '@hearth/contracts';
import { t, useToday } from '@hearth/web';
import { RowFile, ViewFileButton } from '@hearth/web/records';
import { ChildSection, type ChildSectionProps } from './ChildSection';

function Papers({
  section,
  first = [],
  last = [],
  ...props
}: {
  section: Section;
  first?: string[];
  last?: ChildSectionProps<Section>['columns'];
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
