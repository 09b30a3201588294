import { dateIn } from '@hearth/contracts';
import { assessmentForm, type FormContext } from '@hearth/forms-contract';
import { useUrlState } from '@hearth/web';
import { FormPage } from '../filling-in/FormPage';
import { usePeople } from '../filling-in/use-people';
import { ListPage } from '../lists/lists';

export function Assessment() {
  const people = usePeople();
  function known(context: FormContext) {
    const { child, ...who } = people(context);
    return { ...who, placementDate: child?.stays[0]?.beginDate ?? dateIn(context.timeZone) };
  }
  return <FormPage form={assessmentForm} known={known} />;
}

/** An old bookmark of an edit page names no form, and gets the list to pick from. */
export const AssessmentEdit = () =>
  useUrlState().search.has('id') ? <Assessment /> : <ListPage kind="assessments" />;
