import {
  assessmentForm,
  dailyLogForm,
  dateIn,
  formKinds,
  incidentForm,
  wasInHome,
  type FormContext,
} from '@hearth/contracts';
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
import type { Typed } from '@hearth/web/forms';
import { mdiPhoneOutline } from '@mdi/js';
import { ListPage } from '../lists/lists';
import { FormPage } from './FormPage';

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
    const fosterParent = members
      .filter(({ caregiver }) => caregiver)
      .map(({ name }) => name)
      .join(', ');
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

const withoutLog = ({ children }: FormContext, date: string) =>
  children.filter((child) => wasInHome(child, date) && child.lastLogDate !== date);

/** Only onward in the list, so that without a signal too the round comes to an end. */
function nextChild({ childId, date }: Typed, context: FormContext) {
  const { children } = context;
  const later = children.slice(children.findIndex(({ id }) => id === childId) + 1);
  const next = withoutLog(context, String(date)).find((child) => later.includes(child));
  return childId && next
    ? {
        name: next.name.split(' ')[0] ?? '',
        path: `${formKinds['daily-logs'].paths.new}?child=${next.id}&date=${date}`,
      }
    : undefined;
}

export function DailyLog() {
  const people = usePeople();
  const wanted = useUrlState().search.get('date');
  function known(context: FormContext) {
    const date = wanted && /^\d{4}-\d\d-\d\d$/.test(wanted) ? wanted : dateIn(context.timeZone);
    const who = people(context);
    return { ...who, date, childId: who.childId ?? withoutLog(context, date)[0]?.id };
  }
  return <FormPage form={dailyLogForm} known={known} nextAfter={nextChild} />;
}

/** An old bookmark of an edit page names no form, and gets the list to pick from. */
export const AssessmentEdit = () =>
  useUrlState().search.has('id') ? <Assessment /> : <ListPage kind="assessments" />;
export const DailyLogEdit = () =>
  useUrlState().search.has('id') ? <DailyLog /> : <ListPage kind="daily-logs" />;
