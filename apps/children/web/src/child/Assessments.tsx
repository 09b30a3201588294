import { formKinds } from '@hearth/contracts';
import { Button, Empty, t } from '@hearth/web';
import { FormList, useAsks, useOwner } from '@hearth/web/records';
import { ChildPage } from './ChildPage';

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
