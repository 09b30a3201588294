import { dateIn, joinNames } from '@hearth/contracts';
import {
  assessmentForm,
  dailyLogForm,
  incidentForm,
  type FormContext,
} from '@hearth/forms-contract';
import {
  Button,
  dialing,
  Icon,
  Inline,
  Notice,
  t,
  useCaller,
  usePortal,
  useUrlState,
} from '@hearth/web';
import { mdiPhoneOutline } from '@mdi/js';
import { ListPage } from '../lists/lists';
import { FormPage } from './FormPage';
import { withoutLog } from './daily-round';

/** The child and the reporter, as far as the address, the login or the home leaves no doubt. */
function usePeople() {
  const [wanted, { memberId }] = [useUrlState().search.get('child'), useCaller()];
  return ({ children, members }: FormContext) => {
    const current = children.filter((child) => child.current);
    const child =
      children.find(({ id }) => id === wanted) ?? (current.length === 1 ? current[0] : undefined);
    return {
      child,
      childId: child?.id,
      memberId: memberId ?? (members.length === 1 ? members[0]?.id : undefined),
    };
  };
}

function Phones({ hotline }: FormContext) {
  const agency = usePortal().data?.emergencyPhone;
  const phone = (label: string, number?: string) =>
    number && (
      <Button variant="outlined" href={dialing(number)} startIcon={<Icon path={mdiPhoneOutline} />}>
        <span>
          {label} <span style={{ display: 'inline-block' }}>{number}</span>
        </span>
      </Button>
    );
  return (
    <Notice tone="neutral">
      {t(
        'If anyone is in danger, call 911. Tell the agency by phone at once, and report abuse or neglect to the hotline.',
      )}
      <Inline sx={{ my: 1 }}>
        {phone(t('Agency'), agency)}
        {phone(t('Hotline'), hotline)}
      </Inline>
    </Notice>
  );
}

export function Incident() {
  const people = usePeople();
  function known(context: FormContext) {
    const { timeZone, office, members } = context;
    const today = dateIn(timeZone);
    const fosterParent = joinNames(
      members.filter(({ caregiver }) => caregiver).map(({ name }) => name),
    );
    return { ...people(context), office, fosterParent, incidentDate: today, discoveryDate: today };
  }
  return (
    <FormPage form={incidentForm} known={known} above={(context) => <Phones {...context} />} />
  );
}

export function Assessment() {
  const people = usePeople();
  function known(context: FormContext) {
    const { child, ...who } = people(context);
    return { ...who, placementDate: child?.stays[0]?.beginDate ?? dateIn(context.timeZone) };
  }
  return <FormPage form={assessmentForm} known={known} />;
}

export function DailyLog() {
  const people = usePeople();
  const wanted = useUrlState().search.get('date');
  function known(context: FormContext) {
    const date = wanted && /^\d{4}-\d\d-\d\d$/.test(wanted) ? wanted : dateIn(context.timeZone);
    const who = people(context);
    return { ...who, date, childId: who.childId ?? withoutLog(context, date)[0]?.id };
  }
  return <FormPage form={dailyLogForm} known={known} />;
}

/** An old bookmark of an edit page names no form, and gets the list to pick from. */
export const AssessmentEdit = () =>
  useUrlState().search.has('id') ? <Assessment /> : <ListPage kind="assessments" />;
export const DailyLogEdit = () =>
  useUrlState().search.has('id') ? <DailyLog /> : <ListPage kind="daily-logs" />;
