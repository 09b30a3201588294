import { addDays, fileIdsOf, inEnglish, joinNames, type Values } from '@hearth/contracts';
import { checklistFormSent, formKinds, type Submission } from '@hearth/forms-contract';

import { requireCase, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { lockFor, readValue, type Db } from '@hearth/server/database';
import { markAttached } from '@hearth/server/files';
import { invalid, refuse } from '@hearth/server/http';
import { orderPdf, raise } from '@hearth/server/outbox';
import { sql } from 'kysely';
import { earlierFor, itemMetBy } from '../licensing/asked';
import { checkAnswers } from './answers';
import { documentOf } from './completed-document';
import { pdfName } from './document';
import { alreadyCompleted, digestOf, requireFiller, requireLatest, takeForm } from './drafts';
import { CompletedForm, StoredDraft } from './entities';
import { isAboutAdult } from './personal';
import { returnedFor } from './revisions';
import { referenceOf, type FormRules } from './rules';
import { peopleIn } from './subject';
import { tellWorker } from './notices';

const LONGEST_WAIT_DAYS = 30;

/** The day on which a form that may have waited for a signal was finished. */
const dayFinished = (today: string, said = today) =>
  said <= today && said >= addDays(today, -LONGEST_WAIT_DAYS) ? said : today;

async function announce(tx: Db, visit: HomeVisit, form: CompletedForm) {
  const told = [
    form.flag,
    ...form.document.blocks.flatMap((block) =>
      block.kind === 'text' && block.label && block.text ? `${block.label}\n${block.text}` : [],
    ),
  ];
  await tellWorker(
    tx,
    visit,
    form,
    form.reviewAt
      ? 'Please review {{noun, term}} {{reference}}'
      : 'New {{noun, term}} {{reference}}',
    () => told.filter(Boolean).join('\n\n'),
    [form.pdfId],
  );
}

/** Completes a form, for good. Sent twice, it does so once. */
export async function submitForm(
  tx: Db,
  { form, staffOnly = false, judge, flagOf, filed }: FormRules,
  visit: HomeVisit,
  { id, draft: basis, values: entered, finishedOn, subjectId }: Submission,
) {
  const { home, caller } = visit;
  const { kind, fields, built } = form;
  const digest = digestOf(entered);
  requireFiller(form, visit);
  const { draft, completed } = await takeForm(tx, kind, visit, id);
  if (completed?.digest === digest) return completed;
  if (completed) throw alreadyCompleted();
  requireLatest(draft, basis);

  const replaced = built && (await returnedFor(tx, kind, visit, id))?.form;
  if (replaced) await lockFor(tx, replaced.id);
  if (replaced && replaced.definitionId !== built.definitionId)
    throw refuse('definitionId', 'Use the version of the form that was returned');

  const { child, member, about: subject } = await peopleIn(tx, visit, form, entered);
  requireCase(visit, child?.id);
  if (fields['childId'] && !child)
    throw refuse('childId', 'Choose a child who is or was placed in this home');
  if (fields['memberId'] && !member)
    throw refuse(
      'memberId',
      built ? 'Choose someone from this home' : 'Choose an adult of this home',
    );
  const item = built && (await itemMetBy(tx, visit, built, subjectId ?? subject.memberId));
  const attached = [
    ...(draft?.photoIds ?? []),
    ...fileIdsOf(fields, replaced?.answers ?? {}),
    ...(item ? await earlierFor(tx, visit, item) : []).flatMap(({ fileIds }) => fileIds),
  ];
  const answers: Values = await checkAnswers(tx, fields, visit, entered, attached);
  const errors = form.check?.(answers) ?? [];
  if (errors.length > 0) throw invalid(errors);

  const now = new Date();
  const waits = built && (built.definition.review || form.second);
  const { flagged, ...verdict } = {
    ...(waits && { reviewAt: now }),
    ...(child && judge?.(answers, { home, child, now })),
  };
  const number = await readValue(tx, sql<number>`nextval('forms.form_numbers')`);
  const date = form.dateField
    ? String(answers[form.dateField])
    : (replaced?.date ?? dayFinished(home.today, finishedOn));
  const document = await documentOf(tx, form, {
    ...{ answers, date, home, child },
    reference: referenceOf({ kind, number }),
    replaces: replaced && referenceOf(replaced),
    memberName: member?.name,
    authorName: caller.name,
    at: now,
  });
  const about = { providerId: home.id, childId: child?.id };
  const { summary } = formKinds[kind];
  await tx.insert<object>(CompletedForm, {
    ...{ ...verdict, ...about, ...subject },
    ...{ id, number, kind, date, answers, document, digest },
    version: form.version,
    designId: built?.designId,
    definitionId: built?.definitionId,
    staffOnly: staffOnly || Boolean(item?.staffOnly),
    // What both caregivers have to sign, both can read.
    personal: item?.personal || (!item?.signed && (await isAboutAdult(tx, form, subject.memberId))),
    subjectId: item?.subjectId,
    pdfId: await orderPdf(tx, { ...about, document, ...pdfName(document) }),
    flag: flagged ? flagOf?.(answers, inEnglish) : undefined,
    summary: (summary && joinNames(answers[summary] as string[])) || null,
    authorId: caller.id,
    createdAt: now,
  });
  await markAttached(tx, fileIdsOf(fields, answers));
  await tx.delete(StoredDraft, { id });
  await audit(tx, visit, { action: 'form.submit', ...about, section: kind, subjectId: id });

  const saved = await tx.findOneByOrFail(CompletedForm, { id });
  await filed?.(tx, saved);
  if (item)
    await raise(tx, checklistFormSent, { formId: saved.id, fileIds: fileIdsOf(fields, answers) });
  // The checklist tells the worker itself, once the form is signed.
  if (!item || waits) await announce(tx, visit, saved);
  return saved;
}
