import {
  fill,
  wasInHome,
  incidentForm,
  type Events,
  type ValuesOf,
  type Translate,
} from '@hearth/contracts';
import { agencySettings, findHome, found, raise, refuse, sendMail, type Db } from '@hearth/server';
import { HOUR, instantsOf, momentIn, requirePast } from '../filing/clock';
import { answersEntity, CompletedForm, Note } from '../filing/entities';
import { referenceOf, type FormRules } from '../filing/rules';
import { linkTo } from '../filing/tell-worker';

const REVIEW_HOURS = 24;
const WARNING_HOURS = 4;

export const incidents: FormRules = {
  form: incidentForm,
  entity: answersEntity(incidentForm),
  judge(values, { home, child, now }) {
    const { incidentDate, incidentTime, discoveryDate, discoveryTime, types } = values as ValuesOf<
      typeof incidentForm.fields
    >;
    const happened = Math.min(...instantsOf(incidentDate, incidentTime, home.timeZone));
    const readings = instantsOf(discoveryDate, discoveryTime, home.timeZone);
    // A time in the hour that spring skips counts by the clock that it was read from.
    const inOrder = discoveryDate + discoveryTime >= incidentDate + incidentTime;
    const discovered = readings.find((at) => at >= happened) ?? (inOrder ? happened : undefined);
    requirePast('incidentTime', happened, now);
    if (discovered === undefined)
      throw refuse('discoveryTime', 'This cannot be before the incident');
    requirePast('discoveryTime', discovered, now);
    return {
      time: incidentTime,
      summary: types.join(', ') || null,
      reviewAt: new Date(discovered + REVIEW_HOURS * HOUR),
      flag: wasInHome(child, incidentDate)
        ? null
        : fill('The child was not placed in this home on {{date, day}}.', { date: incidentDate }),
    };
  },
  filed: (tx, { id: formId, reviewAt }) =>
    raise(tx, 'incident.nearly-due', { formId }, new Date(Number(reviewAt) - WARNING_HOURS * HOUR)),
};

/** Tells the agency's inbox of an incident that nobody has reviewed. */
export async function escalate(tx: Db, { formId }: Events['incident.nearly-due']): Promise<void> {
  const { inbox } = await agencySettings(tx);
  if (!inbox || (await tx.existsBy(Note, { formId, isReview: true }))) return;
  const form = await tx.findOneByOrFail(CompletedForm, { id: formId });
  const home = found(await findHome(tx, form.providerId));
  const when = momentIn(home.timeZone, found(form.reviewAt));
  const notice = (t: Translate) => ({
    subject: t('Incident report {{reference}} has not been reviewed', {
      reference: referenceOf(form),
    }),
    text: t('The 24 hours from its discovery end {{when}}.', { when }),
  });
  await sendMail(tx, inbox, {
    kind: 'incidents',
    link: linkTo(form),
    notice,
    inFull: (t) => ({
      subject: `${notice(t).subject}: ${home.name}`,
      text: `${notice(t).text}\n\n${form.document.subtitle}`,
      fileIds: [form.pdfId],
    }),
  });
}
