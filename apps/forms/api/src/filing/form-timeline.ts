import { verbatim, type Phrase } from '@hearth/contracts';
import { formKinds, type Definition } from '@hearth/forms-contract';
import { publishedMembers } from '@hearth/provider-records-contract';
import {
  and,
  compare,
  countRows,
  is,
  isNull,
  isSet,
  lookUp,
  or,
  pick,
  plusDays,
  rowsOf,
  select,
  startOfDay,
  type Selected,
  type Table,
} from '@hearth/server/database';
import { timelineSource, type TimelineSubject } from '@hearth/server/timeline';
import type { Viewer } from '@hearth/server/todos';
import { sql } from 'kysely';
import { StoredDefinition } from '../builder/entities';
import { titleOf } from '../custom-forms/offered';
import { CompletedForm, Note } from './entities';
import { referenceOf } from './rules';
import { builtInSight } from './sight';

const columnsOf = (form: Table<CompletedForm>) => ({
  ...pick(form, 'providerId', 'childId', 'number'),
  formId: form.id,
  formKind: form.kind,
  member: lookUp(publishedMembers, 'name', form.memberId),
  ownTitle: titleOf(lookUp(StoredDefinition, 'definition', form.definitionId).$notNull()).$castTo<
    Definition['title'] | null
  >(),
});

const inSight = (viewer: Viewer, form: Table<CompletedForm>) =>
  or(isNull(form.designId), builtInSight({ caller: viewer, reach: viewer.reach }, form));

/** A form stands on the day that it is about, however much later it was sent. */
const happenedAt = (form: Table<CompletedForm>, { timeZone }: TimelineSubject) =>
  sql<Date>`least(${form.createdAt}, ${startOfDay(plusDays(form.date, 1), timeZone)} - interval '1 second')`;

type Filed = Selected<ReturnType<typeof columnsOf>> & { childName: string };

function about({ formId, formKind: kind, number, childName, member }: Filed) {
  const name = childName || member;
  return {
    reference: referenceOf({ kind, number }),
    detail: name ? verbatim(name) : undefined,
    link: `${formKinds[kind].paths.print}?id=${formId}`,
  };
}

const sentForms = timelineSource({
  kind: 'forms',
  about: 'case',
  rows(viewer: Viewer, subject: TimelineSubject) {
    const form = rowsOf(CompletedForm);
    return select({ id: form.id, ...columnsOf(form), at: happenedAt(form, subject) })
      .from(form)
      .where(and(compare(form.kind, '<>', 'daily-logs'), inSight(viewer, form)));
  },
  describe(form) {
    const { reference, ...rest } = about(form);
    const title: Phrase = form.ownTitle
      ? {
          text: '{{form, own}} {{reference}}',
          values: { form: [form.ownTitle.en, form.ownTitle.es], reference },
        }
      : {
          text: '{{heading, term}} {{reference}}',
          values: { heading: formKinds[form.formKind].heading, reference },
        };
    return { title, ...rest };
  },
});

const notes = timelineSource({
  kind: 'forms',
  about: 'case',
  rows(viewer: Viewer) {
    const [form, note] = [rowsOf(CompletedForm), rowsOf(Note)];
    return select({
      ...pick(note, 'id', 'isReview', 'authorName'),
      ...columnsOf(form),
      returned: isSet(note.revisionId),
      at: note.createdAt,
    })
      .from(form, note)
      .where(and(is(note.formId, form.id), inSight(viewer, form)));
  },
  describe(note) {
    const { reference, ...rest } = about(note);
    const values = { name: note.authorName, reference };
    if (!note.isReview)
      return { title: { text: '{{name}} added to {{reference}}', values }, ...rest };
    const text = note.returned
      ? '{{name}} returned {{reference}}'
      : '{{name}} reviewed {{reference}}';
    return { title: { text, values }, ...rest };
  },
});

/** There is one for each child and day, which would bury the rest, so a child's week is one entry. */
const dailyLogs = timelineSource({
  kind: 'forms',
  about: 'case',
  rows(_viewer: Viewer, subject: TimelineSubject) {
    const log = rowsOf(CompletedForm);
    return select({
      id: sql<string>`min(${log.number})`,
      ...pick(log, 'providerId', 'childId'),
      at: sql<Date>`max(${happenedAt(log, subject)})`,
      logs: countRows(),
      lastDay: sql<string>`max(${log.date})`,
    })
      .from(log)
      .where(is(log.kind, 'daily-logs'))
      .groupBy([log.providerId, log.childId, sql`date_trunc('week', ${log.date})`]);
  },
  describe: ({ childId, childName: name, logs, lastDay: date }) => ({
    title: logs === 1 ? { text: '1 daily log' } : { text: '{{logs}} daily logs', values: { logs } },
    detail: { text: '{{name}}, through {{date, day}}', values: { name, date } },
    link: `${formKinds['daily-logs'].path}?child=${childId}`,
  }),
});

export const formTimeline = [sentForms, notes, dailyLogs];
