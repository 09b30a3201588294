import { dateIn, joinNames } from '@hearth/contracts';
import {
  spotsOf,
  type Definition,
  type FormContext,
  type Offered,
  type Prefill,
} from '@hearth/forms-contract';

export interface OnRecord extends Omit<Offered, 'forms' | 'asked'> {
  context: FormContext;
  author: string;
}

/** What a form's questions start with, by their keys, when it is about this child or member. */
export function prefilled(
  definition: Definition,
  { context, home, household, author }: OnRecord,
  subjectId: unknown,
): Record<string, string> {
  const { timeZone, members, children } = context;
  const child = children.find(({ id }) => id === subjectId);
  const names = (people: { name: string }[]) => joinNames(people.map(({ name }) => name));
  const facts: Record<Prefill, string | null | undefined> = {
    today: dateIn(timeZone),
    author,
    homeName: home.name,
    homeNumber: home.number,
    homePhone: home.phone,
    homeEmail: home.email,
    county: home.county,
    caregivers: names(members.filter(({ caregiver }) => caregiver)),
    childNames: names(children.filter(({ current }) => current)),
    worker: home.workerName,
    childName: child?.name,
    birthDate: child?.birthDate,
    placementDate: child?.stays[0]?.beginDate,
    memberName: household.find(({ id }) => id === subjectId)?.name,
  };
  return Object.fromEntries(
    spotsOf(definition).flatMap(({ question: { key, prefill } }) =>
      prefill ? [[key, facts[prefill] ?? '']] : [],
    ),
  );
}

/** Answers to start again from. A signature is never carried over. */
export function unsigned(definition: Definition, answers: Record<string, unknown>) {
  const signatures = spotsOf(definition).filter(({ question }) => question.kind === 'signature');
  return {
    ...answers,
    ...Object.fromEntries(signatures.map(({ question }) => [question.key, null])),
  };
}

/** Answers in which each file has its name beside its id. */
export const withFiles = (answers: object, files: { id: string; name: string }[] = []) =>
  JSON.parse(
    JSON.stringify(answers),
    (_, value: unknown) => files.find(({ id }) => id === value) ?? value,
  ) as Record<string, unknown>;
