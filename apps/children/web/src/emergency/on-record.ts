import type { OnRecord, Standing } from '@hearth/children-contract';
import type { Field, Fields, Values } from '@hearth/contracts';
import { answer, api, t } from '@hearth/web';
import { respiteQuestions } from '../placements/respite-questions';
import { typedChildren, type EmergencyValues } from './fields';

const NEW = 'new';

/** It is named after what it offers, so an answer does not outlive a change to what was typed. */
const nameOf = (offered: { id: string }[]) => `same-${offered.map(({ id }) => id).join('-')}`;

function question<Known extends { id: string }>(
  label: string,
  offered: Known[],
  describe: (one: Known) => string,
  none: string,
): Fields {
  const labels = {
    ...Object.fromEntries(offered.map((one) => [one.id, describe(one)])),
    [NEW]: none,
  };
  const field: Field = {
    kind: 'choice',
    radios: true,
    required: true,
    verbatim: true,
    label,
    labels,
    options: Object.keys(labels),
  };
  return offered.length > 0 ? { [nameOf(offered)]: field } : {};
}

const describeHome = ({ name, number, closed }: OnRecord['homes'][number]) =>
  closed
    ? t('Yes: {{name}} ({{number}}), which is closed and will reopen', { name, number })
    : t('Yes: {{name}} ({{number}})', { name, number });

const describeChild = ({ name, number, birthDate, place }: Standing) =>
  place
    ? t('Yes: {{name}} ({{number}}), born {{birthDate, day}}, who moves today from {{place}}', {
        name,
        number,
        birthDate,
        place,
      })
    : t('Yes: {{name}} ({{number}}), born {{birthDate, day}}', { name, number, birthDate });

/**
 * Looks for the home and the children on record, leaving out those that this form has entered itself.
 * `questions` are what the worker must answer, and `home` and `children` what the answers chose.
 */
export async function askOnRecord(values: EmergencyValues, own: string[], today: string) {
  const typed = typedChildren(values).map((one) => one.typed);
  const body = { email: values.email, phone: values.phone, children: typed };
  const found = await answer(api.POST('/api/children/emergency-placements/on-record', { body }));
  const others = <Known extends { id: string }>(all: Known[]) =>
    all.filter(({ id }) => !own.includes(id));
  const chosen = <Known extends { id: string }>(offered: Known[]) =>
    offered.find(({ id }) => id === (values as Values)[nameOf(offered)]);

  const [homes, alike] = [others(found.homes), found.children.map(others)];
  const children = alike.map(chosen);
  const questions: Fields = Object.assign(
    question(
      t('A home with this email or phone is on record. Is it the same?'),
      homes,
      describeHome,
      t('No, this is a new home'),
    ),
    ...alike.map((offered, index) =>
      question(
        t('Is {{name}} already on record?', { name: typed[index]?.name ?? '' }),
        offered,
        describeChild,
        t('No, this is another child'),
      ),
    ),
    ...children.map((child) => respiteQuestions(child?.placementId ? child.respites : [], today)),
  );
  return { questions, home: chosen(homes), children };
}
