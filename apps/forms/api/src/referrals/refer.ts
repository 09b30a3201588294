import { isDeepStrictEqual } from 'node:util';
import { dateIn, inEnglish, ruleErrors, type Values } from '@hearth/contracts';
import {
  formPaths,
  leadNotices,
  leadSources,
  referralForms,
  referralTitle,
  type ReferralKind,
} from '@hearth/forms-contract';
import { known, type Actor, type Home } from '@hearth/server/access';
import { agencySettings, agencyZone, loadLookups } from '@hearth/server/agency';
import { audit } from '@hearth/server/audit';
import { lockFor, readValue, type Db } from '@hearth/server/database';
import { changedSinceSent, invalid } from '@hearth/server/http';
import { notify, type Notice } from '@hearth/server/notices';
import { orderPdf } from '@hearth/server/outbox';
import { sql } from 'kysely';
import { momentIn } from '../filing/clock';
import { formBlocks, pdfName } from '../filing/document';
import { StoredLead } from './entities';

export const leadReference = (number: number) => `F-${number}`;

function sourcesOf(kind: ReferralKind, title: string, answers: Values): string[] {
  if (kind === 'power-of-you') return [title];
  const named = Object.entries(leadSources).flatMap(([key, label]) =>
    answers[`${key}Source`] || answers['source'] === label ? label : [],
  );
  return named.length > 0 ? named : ['Not said'];
}

interface Referral {
  id: string;
  kind: ReferralKind;
  answers: Values;
  challenge?: string;
}

/** A shared inbox may not learn of a sealed home, so its referrals go to the seal's Admins. */
async function tellRecruiters(tx: Db, referrer: Home | undefined, notice: Notice) {
  if (referrer && (await known.addressees.answer(tx, referrer, [])).named)
    return notify(tx, { above: referrer, childIds: [] }, notice);
  const { recruitmentInbox, inbox } = await agencySettings(tx);
  const address = recruitmentInbox ?? inbox;
  return address ? notify(tx, { address }, notice) : [];
}

/** Saves a referral, and mails it to the agency and to nobody else. Sent twice, it does so once. */
export async function refer(
  tx: Db,
  actor: Actor & { home?: Home },
  { id, kind, answers, challenge }: Referral,
) {
  const { referralProgram } = await agencySettings(tx);
  const form = { ...referralForms[kind], title: referralTitle(kind, referralProgram) };
  await lockFor(tx, challenge ?? id);
  const earlier = await tx.findOneBy(StoredLead, { id });
  if (earlier && isDeepStrictEqual(earlier.answers, answers))
    return { reference: leadReference(earlier.number) };
  if (earlier || (challenge && (await tx.existsBy(StoredLead, { challenge }))))
    throw changedSinceSent();
  const timeZone = await agencyZone(tx);
  const errors = ruleErrors(form.fields, answers, actor.home?.today ?? dateIn(timeZone));
  if (errors.length > 0) throw invalid(errors);

  const number = await readValue(tx, sql<number>`nextval('forms.lead_numbers')`);
  const reference = leadReference(number);
  const name = `${answers['firstName']} ${answers['lastName']}`;
  const createdAt = new Date();
  const facts = [
    { label: 'Received', value: momentIn(timeZone, createdAt) },
    ...(actor.home
      ? [{ label: 'Referred by the home', value: `${actor.home.name} (${actor.home.number})` }]
      : []),
  ];
  const document = {
    title: `${form.title} ${reference}`,
    subtitle: name,
    blocks: formBlocks(form, answers, { lookups: await loadLookups(tx), t: inEnglish }, [
      { kind: 'facts', facts },
    ]),
  };
  const pdfId = await orderPdf(tx, { document, ...pdfName(document) });
  await tx.insert(StoredLead, {
    id,
    number,
    kind,
    name,
    sources: sourcesOf(kind, form.title, answers),
    answers: answers as object,
    document,
    pdfId,
    challenge,
    referrerId: actor.home?.id,
    createdAt,
  });
  await audit(tx, actor, {
    action: 'lead.create',
    providerId: actor.home?.id,
    section: kind,
    subjectId: id,
  });

  const title = {
    text: 'New lead {{reference}}: {{form, term}}',
    values: { reference, form: form.title },
  };
  await tellRecruiters(tx, actor.home, {
    kind: leadNotices,
    link: `${formPaths.leads}?id=${id}`,
    title,
    inFull: (t) => ({
      subject: t(title.text, title.values),
      text: `${name}, ${answers['phone']}, ${answers['email']}`,
      fileIds: [pdfId],
    }),
  });
  return { reference };
}
