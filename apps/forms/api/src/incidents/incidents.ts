import type { DataOf, Values, ValuesOf } from '@hearth/contracts';
import {
  incidentForm,
  incidentNotices,
  incidentNearlyDue,
  notified,
  REVIEW_HOURS,
  wasInHome,
} from '@hearth/forms-contract';
import { findHome } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found, refuse } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { raise } from '@hearth/server/outbox';
import { addHours } from 'date-fns/addHours';
import { instantsOf, momentIn, requirePast } from '../filing/clock';
import { CompletedForm } from '../filing/entities';
import { notesOf } from '../filing/read-forms';
import { referenceOf, type FormRules } from '../filing/rules';
import { childrenIn, linkTo } from '../filing/notices';

const WARNING_HOURS = 4;

/** When something that follows the incident took place, by the start of its date's and time's names. */
function momentOf(event: string, values: Values, timeZone: string, happened: number): number {
  const [date, time] = [String(values[`${event}Date`]), String(values[`${event}Time`])];
  // A time in the hour that spring skips counts by the clock that it was read from.
  const inOrder = date + time >= `${values['incidentDate']}${values['incidentTime']}`;
  const at = instantsOf(date, time, timeZone).find((one) => one >= happened);
  if (at === undefined && !inOrder)
    throw refuse(`${event}Time`, 'This cannot be before the incident');
  return at ?? happened;
}

const warnBefore = (tx: Db, event: DataOf<typeof incidentNearlyDue>, due: Date) =>
  raise(tx, incidentNearlyDue, event, addHours(due, -WARNING_HOURS));

export const incidents: FormRules = {
  form: incidentForm,

  judge(values, { home, child, now }) {
    const { incidentDate, incidentTime } = values as ValuesOf<typeof incidentForm.fields>;
    const happened = Math.min(...instantsOf(incidentDate, incidentTime, home.timeZone));
    requirePast('incidentTime', happened, now);
    const discovered = momentOf('discovery', values, home.timeZone, happened);
    requirePast('discoveryTime', discovered, now);
    for (const who of Object.keys(notified)) {
      if (values[`${who}Date`] && values[`${who}Time`])
        requirePast(`${who}Time`, momentOf(who, values, home.timeZone, happened), now);
    }
    return {
      time: incidentTime,

      reviewAt: addHours(discovered, REVIEW_HOURS),
      flagged: !wasInHome(child, incidentDate),
    };
  },
  flagOf: ({ incidentDate }, t) =>
    t('The child was not placed in this home on {{date, day}}.', { date: String(incidentDate) }),
  filed: (tx, { id: formId, reviewAt }) => warnBefore(tx, { formId }, found(reviewAt)),
  reopened: (tx, formId, noteId) =>
    warnBefore(tx, { formId, noteId }, addHours(Date.now(), REVIEW_HOURS)),
};

/** Tells the agency of an incident, or of an addendum to one, that nobody has reviewed. */
export async function escalate(
  tx: Db,
  { formId, noteId }: DataOf<typeof incidentNearlyDue>,
): Promise<void> {
  const form = await tx.findOneByOrFail(CompletedForm, { id: formId });
  const notes = await notesOf(tx, [form]);
  const addendum = notes.find(({ id }) => id === noteId);
  const since = addendum ? notes.slice(notes.indexOf(addendum)) : notes;
  if (since.some(({ isReview }) => isReview)) return;
  const home = found(await findHome(tx, form.providerId));
  const due = addendum ? addHours(addendum.createdAt, REVIEW_HOURS) : form.reviewAt;
  const when = momentIn(home.timeZone, found(due));
  const title = 'Incident report {{reference}} has not been reviewed';
  const text = addendum
    ? 'The 24 hours from its addendum end {{when}}.'
    : 'The 24 hours from its discovery end {{when}}.';
  const reference = referenceOf(form);
  await notify(
    tx,
    { above: home, childIds: await childrenIn(tx, form) },
    {
      kind: incidentNotices,
      title: { text: title, values: { reference } },
      text: { text, values: { when } },
      link: linkTo(form),
      urgent: true,
      inFull: (t) => ({
        subject: `${t(title, { reference })}: ${home.name}`,
        text: [t(text, { when }), form.document.subtitle, addendum?.text]
          .filter(Boolean)
          .join('\n\n'),
        fileIds: [form.pdfId],
      }),
    },
  );
}
