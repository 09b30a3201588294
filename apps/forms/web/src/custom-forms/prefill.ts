import { dateIn, joinNames } from '@hearth/contracts';
import type { Definition, FormContext, Offered, Prefill } from '@hearth/forms-contract';

export interface OnRecord extends Omit<Offered, 'forms'> {
  context: FormContext;
  author: string;
}

/** What a form's questions start with, by their keys, when it is about this child or member. */
export function prefilled(
  { sections }: Definition,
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
    sections
      .flatMap(({ questions }) => questions)
      .flatMap(({ key, prefill }) => (prefill ? [[key, facts[prefill] ?? '']] : [])),
  );
}

/** Answers to start again from. A signature is never carried over. */
export function unsigned({ sections }: Definition, answers: Record<string, unknown>) {
  const signatures = sections
    .flatMap(({ questions }) => questions)
    .filter(({ kind }) => kind === 'signature');
  return { ...answers, ...Object.fromEntries(signatures.map(({ key }) => [key, null])) };
}

/** Answers in which each file has its name beside its id. */
export const withFiles = (answers: object, files: { id: string; name: string }[] = []) =>
  JSON.parse(
    JSON.stringify(answers),
    (_, value: unknown) => files.find(({ id }) => id === value) ?? value,
  ) as Record<string, unknown>;
