import { amongNamed, oneOfNamed, type Field, type Fields, type Values } from '@hearth/contracts';
import {
  childrenOn,
  followUpFields,
  formKinds,
  formPaths,
  sightingErrors,
  sightingNames,
  type FormDefinition,
  type RosterHome,
  type VisitValues,
} from '@hearth/forms-contract';
import { Receipt, signal, t } from '@hearth/web';
import { FillingForm } from '../filling-in/Filling';
import { Parts } from '../filling-in/Parts';
import { useKeptForm, type FillingProps } from '../filling-in/use-filling';
import { Sightings } from './Sightings';

/** A form's fields, with the home's own people to choose from. */
function fieldsFor({ fields }: FormDefinition, { members, children, staff }: RosterHome): Fields {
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

/** Several may wait on a device, so each is listed with its home. */
const named = ({ form, context }: FillingProps<RosterHome>) => ({
  ...form,
  heading: `${t(formKinds[form.kind].heading)} (${context.name})`,
});

function useBack({ kind }: FormDefinition) {
  return signal.useValue()
    ? { label: t('Visits and notes'), path: formPaths.visits }
    : { label: t('Another home'), path: `${formKinds[kind].paths.new}?provider=` };
}

export function VisitFilling(props: FillingProps<RosterHome>) {
  const { form, context: home } = props;
  const fields = fieldsFor(form, home);
  const check = (values: Values) => [
    ...sightingErrors(home.children, ofItsDay(home, values)),
    ...(form.check?.(values) ?? []),
  ];
  const filling = useKeptForm({ ...props, form: { ...named(props), check } }, fields);
  function entered() {
    const whole = filling.entry.entered();
    return { ...whole, values: ofItsDay(home, whole.values) };
  }
  return (
    <FillingForm
      filling={{ ...filling, entry: { ...filling.entry, entered } }}
      layout={<Parts {...{ form, fields }} after={{ others: <Sightings home={home} /> }} />}
      back={useBack(form)}
      receipt={receipt(t('It is with the supervisor. You will be told what they decide.'))}
    />
  );
}

export const NoteFilling = (props: FillingProps<RosterHome>) => (
  <FillingForm
    filling={useKeptForm({ ...props, form: named(props) }, fieldsFor(props.form, props.context))}
    back={useBack(props.form)}
    receipt={receipt(t('Only staff can read it, unless you share it.'))}
  />
);
