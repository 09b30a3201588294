import { ageOn, EDIT_RECORDS, type RowOf } from '@hearth/contracts';
import { adultTypes, household, pets, vehicles } from '@hearth/provider-records-contract';
import { Page, t, useCan, useUrlState } from '@hearth/web';
import { AddButtons, SectionTable, TabBar, UpdateButton } from '@hearth/web/records';
import { useProfile } from '../profile/use-profile';

export function Household() {
  const tab = useUrlState().oneOf('tab', ['children', 'pets', 'vehicles']) ?? 'adults';
  const today = useProfile().data?.today;
  const edits = useCan(EDIT_RECORDS);
  const age = {
    label: t('Age'),
    cell: ({ birthDate }: RowOf<typeof household>) =>
      birthDate && today ? ageOn(birthDate, today) : null,
  };
  const tabs = [
    { name: 'adults', label: t('My household') },
    { name: 'children', label: t('Children (permanent)') },
    { name: 'pets', label: t('Pets') },
    { name: 'vehicles', label: t('Vehicles') },
  ];
  return (
    <Page
      title={t('Household')}
      actions={
        <>
          {!edits && <UpdateButton variant="outlined" />}
          <AddButtons section={{ adults: household, children: household, pets, vehicles }[tab]} />
        </>
      }
    >
      <TabBar label={t('Household')} tabs={tabs} current={tab}>
        {tab === 'adults' && (
          <SectionTable
            section={household}
            only={{ type: [...adultTypes] }}
            columns={['name', age, 'birthDate', 'type', 'gender']}
            empty={t(
              'The adults who live in this home will appear here. Use the button above to have one added.',
            )}
          />
        )}
        {tab === 'children' && (
          <SectionTable
            section={household}
            only={{ type: ['Child'] }}
            defaults={{ type: 'Child' }}
            columns={['name', age, 'birthDate', 'type', 'gender']}
            noRowRequests
            empty={t(
              "The family's own children will appear here. Children in foster care are not listed.",
            )}
          />
        )}
        {tab === 'pets' && (
          <SectionTable
            section={pets}
            columns={['pet', 'quantity']}
            empty={t("This home's pets will appear here. Use the button above to have one added.")}
          />
        )}
        {tab === 'vehicles' && (
          <SectionTable
            section={vehicles}
            columns={['name', 'plate']}
            empty={t(
              'The vehicles that carry children will appear here. Use the button above to have one added.',
            )}
          />
        )}
      </TabBar>
    </Page>
  );
}
