import { inEnglish, joinNames } from '@hearth/contracts';
import type { Submission } from '@hearth/forms-contract';
import { requireCase, type HomeVisit } from '@hearth/server/access';
import { audit } from '@hearth/server/audit';
import { readValue, type Db } from '@hearth/server/database';
import { markAttached } from '@hearth/server/files';
import { invalid, refuse } from '@hearth/server/http';
import { orderPdf } from '@hearth/server/outbox';
import { checkFields } from '@hearth/server/sections';
import { sql } from 'kysely';
import { documentOf } from './completed-document';
import { readContext } from './context';
import { pdfName } from './document';
import { alreadyCompleted, digestOf, requireLatest, takeForm } from './drafts';
import { CompletedForm, StoredDraft } from './entities';
import { referenceOf, type FormRules } from './rules';
import { tellWorker } from './tell-worker';

/** Completes a form, for good. Sent twice, it does so once. */
export async function submitForm(
  tx: Db,
  { form, entity, summary, judge, flagOf, filed }: FormRules,
  visit: HomeVisit,
  { id, draft: basis, values: entered }: Submission,
) {
  const { home, caller } = visit;
  const digest = digestOf(entered);
  const { draft, completed } = await takeForm(tx, form, visit, id);
  if (completed?.digest === digest) return completed;
  if (completed) throw alreadyCompleted();
  requireLatest(draft, basis);

  const { children, members } = await readContext(tx, visit);
  const child = children.find((one) => one.id === entered['childId']);
  const member = members.find((one) => one.id === entered['memberId']);
  if (!child) requireCase(visit);
  if (!child) throw refuse('childId', 'Choose a child who is or was placed in this home');
  if (!member) throw refuse('memberId', 'Choose an adult of this home');
  const values = await checkFields(tx, form.fields, visit, entered, {}, draft?.photoIds);
  const errors = form.check?.(values) ?? [];
  if (errors.length > 0) throw invalid(errors);
  const now = new Date();
  const { flagged, ...verdict } = judge(values, { home, child, now });
  const flag = flagged ? flagOf?.(values, inEnglish) : undefined;

  const number = await readValue(tx, sql<number>`nextval('forms.form_numbers')`);
  const { kind } = form;
  const reference = referenceOf({ kind, number });
  const date = String(values[form.dateField ?? '']);
  const document = await documentOf(tx, form, {
    reference,
    values,
    home,
    child,
    memberName: member.name,
    authorName: caller.name,
    at: now,
  });
  const about = { providerId: home.id, childId: child.id };
  const pdfId = await orderPdf(tx, { ...about, document, ...pdfName(document) });
  await tx.insert(CompletedForm, {
    ...verdict,
    ...about,
    id,
    number,
    kind,
    date,
    document,
    pdfId,
    digest,
    flag,
    summary: (summary && joinNames(values[summary] as string[])) || null,
    authorId: caller.id,
    createdAt: now,
  });
  await tx.insert(entity, { ...values, id });
  await markAttached(
    tx,
    document.blocks.flatMap((block) => (block.kind === 'picture' ? block.fileId : [])),
  );
  await tx.delete(StoredDraft, { id });
  await audit(tx, visit, { action: 'form.submit', ...about, section: kind, subjectId: id });

  const saved = await tx.findOneByOrFail(CompletedForm, { id });
  await filed?.(tx, saved);
  const told = [
    flag,
    ...document.blocks.flatMap((block) =>
      block.kind === 'text' && block.label && block.text ? `${block.label}\n${block.text}` : [],
    ),
  ];
  await tellWorker(
    tx,
    visit,
    saved,
    verdict.reviewAt
      ? 'Please review {{noun, term}} {{reference}}'
      : 'New {{noun, term}} {{reference}}',
    () => told.filter(Boolean).join('\n\n'),
    [pdfId],
  );
  return saved;
}
