import { allergies, childContacts, childPhotos, NONE_KNOWN } from '@hearth/children-contract';
import { EDIT_RECORDS } from '@hearth/contracts';
import { Inline, Loaded, Status, t, term, useCan, useToday } from '@hearth/web';
import { ActionButton, createRow, RowFile, useOwner, ViewFileButton } from '@hearth/web/records';
import { v4 as newId } from 'uuid';
import { ChildSection } from '../child/ChildSection';
import { useOverview } from './use-overview';
import { AllergyWarning } from './warnings';

function Standing() {
  const [owner, notedOn, edits] = [useOwner(), useToday(), useCan(EDIT_RECORDS)];
  return (
    <Loaded query={useOverview()}>
      {({ allergies: known }) => (
        <>
          <AllergyWarning allergies={known} />
          {edits && known.state === 'not-recorded' && (
            <Inline>
              <ActionButton
                label={t('Record that none is known')}
                act={() =>
                  createRow(allergies, owner, { id: newId(), allergen: NONE_KNOWN, notedOn })
                }
                done={t('Changes saved')}
              />
            </Inline>
          )}
        </>
      )}
    </Loaded>
  );
}

function NoneKnown() {
  const outweighed = useOverview().data?.allergies.state === 'some';
  return (
    <>
      {t(NONE_KNOWN)} {outweighed && <Status tone="past">{t('Out of date')}</Status>}
    </>
  );
}

export const Allergies = () => (
  <ChildSection
    section={allergies}
    above={<Standing />}
    columns={[
      {
        label: t(allergies.fields.allergen.label),
        sort: 'allergen',
        cell: ({ allergen }) => (allergen === NONE_KNOWN ? <NoneKnown /> : term(allergen)),
      },
      'reaction',
      'response',
      'notedOn',
    ]}
    defaults={{ notedOn: useToday() }}
    askLabel={t('Report an allergy')}
    empty={t('An allergy that you report shows at once, and staff then confirm it.')}
  />
);

const contactTones = {
  Permitted: 'done',
  'Supervised only': 'waiting',
  Barred: 'overdue',
} as const;

export const Contacts = () => (
  <ChildSection
    section={childContacts}
    columns={[
      'name',
      {
        label: t(childContacts.fields.contact.label),
        sort: 'contact',
        cell: ({ contact, ended }) => (
          <Status tone={ended ? 'past' : contactTones[contact]}>{t(contact)}</Status>
        ),
      },
      'relationship',
      'phone',
      'terms',
      'beginDate',
    ]}
    empty={t(
      'Nobody is on record. Ask the worker before anyone visits, calls or picks up this child.',
    )}
  />
);

export const Photos = () => (
  <ChildSection
    section={childPhotos}
    columns={['takenOn']}
    defaults={{ takenOn: useToday() }}
    askLabel={t('Send a photo')}
    actions={(row) => <ViewFileButton section={childPhotos} row={row} />}
    empty={t("The newest photo is on the child's page and the passport. Later homes see it too.")}
  >
    <RowFile section={childPhotos} file="file" title={t('Photo')} />
  </ChildSection>
);
