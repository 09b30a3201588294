import { publishedStays } from '@hearth/children-contract';
import { inEnglish, type Translate } from '@hearth/contracts';
import {
  formKinds,
  formNotices,
  incidentNotices,
  isStaffs,
  type FormDefinition,
} from '@hearth/forms-contract';
import { hasStayedSince, known, textsIn, type HomeVisit } from '@hearth/server/access';
import {
  and,
  arrayOf,
  is,
  lookUp,
  pick,
  readValue,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { notify, type Audience } from '@hearth/server/notices';
import { sql } from 'kysely';
import type { CompletedForm, Note } from './entities';
import { readersOf } from './personal';
import { referenceOf } from './rules';

export const linkTo = ({
  kind,
  id,
  providerId,
}: Pick<CompletedForm, 'kind' | 'id' | 'providerId'>) =>
  `${formKinds[kind].paths.print}?id=${id}&provider=${providerId}`;

/** The children that a form may speak of. */
export async function childrenIn(
  db: Db,
  { childId, providerId, date }: Pick<CompletedForm, 'childId' | 'providerId' | 'date'>,
) {
  if (childId) return [childId];
  const stay = rowsOf(publishedStays);
  const there = and(
    is(stay.providerId, providerId),
    hasStayedSince(stay, sql<Date>`${date}::timestamptz`),
  );
  return readValue(db, arrayOf(select(pick(stay, 'childId')).from(stay).where(there)));
}

const namesOf = (form: CompletedForm) => ({
  noun: formKinds[form.kind].noun,
  reference: referenceOf(form),
});

export async function tellWorker(
  tx: Db,
  { home, caller }: HomeVisit,
  form: CompletedForm,
  subject: string,
  text: (t: Translate) => string,
  fileIds: string[] = [],
) {
  const about = namesOf(form);
  // The review of a form that is declared in code has a deadline, so its mail cannot be turned off.
  const urgent = form.reviewAt !== null && !form.designId;
  const what = [form.designId && form.document.title, form.document.subtitle].filter(Boolean);
  const answers = await readValue(tx, textsIn(sql`${JSON.stringify(form.answers)}::jsonb`));
  const ofCase = {
    childIds: await childrenIn(tx, form),
    typed: `${answers ?? ''} ${text(inEnglish)}`,
  };
  // Nobody reviews their own.
  const isWorkers =
    form.designId && form.reviewAt && caller.email && caller.email === home.workerEmail;
  return notify(tx, isWorkers ? { supervisor: home, ...ofCase } : { worker: home, ...ofCase }, {
    kind: urgent ? incidentNotices : formNotices,
    link: linkTo(form),
    title: { text: subject, values: about },
    urgent,
    about: form.id,
    senderId: caller.id,
    inFull: (t) => ({
      subject: `${t(subject, about)}: ${home.name}`,
      text: `${home.name} (${home.number})\n${what.join('\n')}\n\n${text(t)}`,
      fileIds,
    }),
  });
}

/** Tells whoever fills in a form that staff have returned or answered it. */
export async function tellAuthor(
  tx: Db,
  { home, caller }: HomeVisit,
  definition: FormDefinition,
  form: CompletedForm,
  { revisionId, answers }: Pick<Note, 'revisionId' | 'answers'>,
) {
  if (!revisionId && !answers) return;
  const byStaff = isStaffs(definition);
  const isLogin =
    byStaff && (await readValue(tx, lookUp(known.logins.answer, 'id', form.authorId)));
  if (byStaff && !isLogin) return;
  const to: Audience = byStaff
    ? { users: [form.authorId] }
    : { family: home.id, logins: await readersOf(tx, form) };
  const text = revisionId
    ? 'Please change {{noun, term}} {{reference}}'
    : 'There is an answer to {{noun, term}} {{reference}}';
  await notify(tx, to, {
    kind: formNotices,
    title: { text, values: namesOf(form) },
    link: linkTo(form),
    about: form.id,
    senderId: caller.id,
  });
}
