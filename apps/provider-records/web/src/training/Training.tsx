import { contentPaths } from '@hearth/content-management-contract';
import { training } from '@hearth/provider-records-contract';
import { Button, Page, t } from '@hearth/web';
import { AddButtons, FormButton, RowFile, SectionTable } from '@hearth/web/records';
import { useProfile } from '../profile/use-profile';
import { TrainingHours } from './TrainingHours';

export function Training() {
  const licenseNumber = useProfile().data?.license?.number ?? null;
  return (
    <Page
      title={t('Training')}
      actions={
        <>
          <Button variant="outlined" href={contentPaths.courses}>
            {t('Online courses')}
          </Button>
          <AddButtons section={training} />
        </>
      }
    >
      <TrainingHours />
      <SectionTable
        section={training}
        columns={[
          'name',
          'memberId',
          'type',
          'sponsor',
          'date',
          'units',
          'relicenseYear',
          'licenseNumber',
        ]}
        defaults={{ licenseNumber }}
        empty={t(
          'Finished training will appear here. Use the button above to have a course added.',
        )}
        actions={({ id, name, certificateId }) =>
          certificateId && (
            <FormButton opens="view" rowId={id} about={name}>
              {t('Certificate')}
            </FormButton>
          )
        }
      />
      <RowFile section={training} file="certificate" title={t('Certificate')} />
    </Page>
  );
}
