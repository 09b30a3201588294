import { childPaths } from '@hearth/children-contract';
import { formKinds, formList } from '@hearth/forms-contract';
import { borrow, Button, Empty, t } from '@hearth/web';
import { useAsks, useOwner } from '@hearth/web/records';
import { ChildPage } from './ChildPage';

const FormList = borrow(formList);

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
  <ChildPage path={childPaths.assessments} actions={<NewAssessment />}>
    <AssessmentList />
  </ChildPage>
);
