import { childDocuments, flowchart, placementReferrals } from '@hearth/children-contract';
import { EDIT_RECORDS, formatSize, type Row, type Section } from '@hearth/contracts';
import { t, useCan, useToday } from '@hearth/web';
import { ActionButton, changeRow, RowFile, useOwner, ViewFileButton } from '@hearth/web/records';
import { ChildSection, type ChildSectionProps } from './ChildSection';

/** A family's own words reach the child's later homes only once staff have read them. */
function Release({ row }: { row: Row }) {
  const owner = useOwner();
  return (
    useCan(EDIT_RECORDS) && (
      <ActionButton
        label={t('Release the description')}
        about={String(row['type'])}
        ask={{
          title: t('Let later homes read this?'),
          text: t(
            '"{{description}}", in a file named {{fileName}}. If either names a family, or says how to reach one, change it first.',
            {
              description: String(row['description'] ?? ''),
              fileName: String(row['fileName'] ?? ''),
            },
          ),
        }}
        act={() => changeRow(childDocuments, owner, row, { withheld: false })}
        done={t('Changes saved')}
      />
    )
  );
}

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
      actions={(row) => (
        <>
          <ViewFileButton section={section} row={row} />
          {row['withheld'] && <Release row={row} />}
        </>
      )}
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
