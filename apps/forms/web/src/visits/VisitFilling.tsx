import {
  amongNamed,
  can,
  dateIn,
  MANAGE_AGENCY,
  oneOfNamed,
  type Field,
  type Fields,
  type Values,
} from '@hearth/contracts';
import {
  childrenOn,
  followUpFields,
  formKinds,
  formPaths,
  sightingErrors,
  sightingNames,
  signatureErrors,
  type FormDefinition,
  type RosterHome,
  type VisitValues,
} from '@hearth/forms-contract';
import { Button, Receipt, signal, t, useCaller } from '@hearth/web';
import { FillingForm } from '../filling-in/Filling';
import { Parts } from '../filling-in/Parts';
import { useKeptForm, type FillingProps } from '../filling-in/use-filling';
import { Sightings } from './Sightings';
import { choosingHome } from './links';

/** A form's fields, with the home's own people to choose from. */
function fieldsFor({ fields }: FormDefinition, home: RosterHome): Fields {
  const { staff } = home;
  const members = home.members.map(({ id, name, active }) => ({
    id,
    name: active ? name : t('{{name}}, moved out', { name }),
  }));
  const here = childrenOn(home.children, dateIn(home.timeZone));
  const gone = home.children
    .filter((child) => !here.includes(child))
    .map(({ id, name }) => ({ id, name: t('{{name}}, not here today', { name }) }));
  const children = [...here, ...gone];
  const withPeople = (name: string, field: Field): Field => {
    if (field.kind === 'rows') {
      const ownerId = oneOfNamed(followUpFields.ownerId.label, staff);
      return { ...field, fields: { ...field.fields, ownerId: { ...ownerId, radios: true } } };
    }
    if (field.kind !== 'ids') return field;
    return { ...field, kind: 'choices', ...amongNamed(name === 'memberIds' ? members : children) };
  };
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, withPeople(name, field)]),
  );
}

/** What was said of a child before the date was changed stays in the form, and is not sent. */
function ofItsDay({ children }: RosterHome, values: Values) {
  const visit = values as VisitValues;
  const there = childrenOn(children, visit.date).map(({ id }) => id);
  const lists = sightingNames.map((name) => [name, visit[name].filter((id) => there.includes(id))]);
  return { ...visit, ...Object.fromEntries(lists) } as VisitValues;
}

const receipt = (words: string) =>
  function Words({ reference }: { reference: string }) {
    return (
      <Receipt title={t('Sent. Your reference number is {{reference}}.', { reference })}>
        {words}
      </Receipt>
    );
  };

function useWriting(props: FillingProps<RosterHome>, fields: Fields, check = props.form.check) {
  const { form, context: home, id, lead } = props;
  // Several may wait on a device, so each is listed with its home.
  const heading = `${t(formKinds[form.kind].heading)} (${home.name})`;
  const filling = useKeptForm({ ...props, form: { ...form, heading, check } }, fields);
  const isBegun = props.start.typed !== undefined || filling.kept.state !== 'untouched';
  const elsewhere = (
    <div>
      <Button
        href={choosingHome(form.kind, isBegun ? `${home.id}/${id}` : undefined)}
        sx={{ my: -1 }}
      >
        {isBegun ? t('Wrong home? Copy this to another') : t('Change home')}
      </Button>
    </div>
  );
  return { ...filling, lead: lead ?? elsewhere };
}

function useBack({ kind }: FormDefinition) {
  return signal.useValue()
    ? { label: t('Visits and notes'), path: formPaths.visits }
    : { label: t('Another home'), path: choosingHome(kind) };
}

export function VisitFilling(props: FillingProps<RosterHome>) {
  const { form, context: home } = props;
  const fields = fieldsFor(form, home);
  const caller = useCaller();
  const check = (values: Values) => [
    ...sightingErrors(home.children, ofItsDay(home, values)),
    ...(form.check?.(values) ?? []),
    ...signatureErrors(values as VisitValues, caller.name, home.members),
  ];
  const filling = useWriting(props, fields, check);
  function entered() {
    const whole = filling.entry.entered();
    return { ...whole, values: ofItsDay(home, whole.values) };
  }
  return (
    <FillingForm
      filling={{ ...filling, entry: { ...filling.entry, entered } }}
      layout={<Parts {...{ form, fields }} after={{ others: <Sightings home={home} /> }} />}
      back={useBack(form)}
      receipt={receipt(
        can(caller, MANAGE_AGENCY)
          ? t(
              'It waits for a supervisor or another Admin. If there is none for this home, it is in your own work queue.',
            )
          : t('It is with the supervisor. You will be told what they decide.'),
      )}
    />
  );
}

export const NoteFilling = (props: FillingProps<RosterHome>) => (
  <FillingForm
    filling={useWriting(props, fieldsFor(props.form, props.context))}
    back={useBack(props.form)}
    receipt={receipt(t('Only staff can read it, unless you share it.'))}
  />
);
