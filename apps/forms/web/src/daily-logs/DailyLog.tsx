import { logFromAgenda } from '@hearth/children-contract';
import { dateIn } from '@hearth/contracts';
import { dailyLogForm, type FormContext } from '@hearth/forms-contract';
import { t, useUrlState } from '@hearth/web';
import { FillingForm } from '../filling-in/Filling';
import { FormPage } from '../filling-in/FormPage';
import { Parts } from '../filling-in/Parts';
import { useFilling, type FillingProps } from '../filling-in/use-filling';
import { usePeople } from '../filling-in/use-people';
import { ListPage } from '../lists/lists';
import { EmptyLog } from './EmptyLog';
import { useDailyRound, withoutLog } from './daily-round';
import { FromCalendar, useAgenda } from './from-calendar';

const PREFILLED = ['childId', 'date', 'memberId'];

function LogFilling(props: FillingProps) {
  const filling = useFilling(props);
  const { fields, form } = filling.entry;
  const typed = form.watch();
  const { next, warning } = useDailyRound(props.id, props.context, typed);
  const isEmpty = Object.keys(fields).every(
    (name) => PREFILLED.includes(name) || String(typed[name] ?? '').trim() === '',
  );
  return (
    <FillingForm
      {...{ filling, next }}
      layout={
        <Parts
          form={props.form}
          fields={fields}
          after={{ date: warning, notes: <FromCalendar isNew={!props.start.typed} /> }}
        />
      }
      Doubt={isEmpty ? EmptyLog : undefined}
    />
  );
}

export function DailyLog() {
  const [people, agenda] = [usePeople(), useAgenda().data];
  const wanted = useUrlState().search.get('date');
  function known(context: FormContext) {
    const date = wanted && /^\d{4}-\d\d-\d\d$/.test(wanted) ? wanted : dateIn(context.timeZone);
    const who = people(context);
    const childId = who.childId ?? withoutLog(context, date)[0]?.id;
    return {
      ...who,
      date,
      childId,
      ...logFromAgenda(agenda?.entries ?? [], childId ?? '', date, t),
    };
  }
  return <FormPage form={dailyLogForm} known={known} filling={LogFilling} />;
}

/** An old bookmark of an edit page names no form, and gets the list to pick from. */
export const DailyLogEdit = () =>
  useUrlState().search.has('id') ? <DailyLog /> : <ListPage kind="daily-logs" />;
