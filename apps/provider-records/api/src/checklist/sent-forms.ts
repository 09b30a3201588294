import { randomUUID } from 'node:crypto';
import type { DataOf } from '@hearth/contracts';
import { publishedChecklistForms, type checklistFormSent } from '@hearth/forms-contract';
import { publishedActors } from '@hearth/gateway-contract';
import { findHome, hearth } from '@hearth/server/access';
import {
  and,
  compare,
  hasRows,
  is,
  isAnyOf,
  lookUp,
  pick,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { In } from 'typeorm';
import { StoredSubmission } from './entities';
import { wholeList, type ListedItem } from './read-checklist';
import { addSubmission, lockChecklist } from './submit';

/** Events may come out of order. */
function hasLater(db: Db, { submissions }: ListedItem, number: number) {
  const form = rowsOf(publishedChecklistForms);
  const ids = submissions.flatMap(({ formId }) => formId ?? []);
  return hasRows(
    db,
    select()
      .from(form)
      .where(and(isAnyOf(form.id, ids), compare(form.number, '>', number))),
  );
}

/** Puts a form under each item that asks for it. It takes the place of one that waits, and has to be signed anew. */
export async function receiveForm(tx: Db, { formId, fileIds }: DataOf<typeof checklistFormSent>) {
  const row = rowsOf(publishedChecklistForms);
  const form = await readOne(
    tx,
    select({
      ...pick(row, 'number', 'providerId', 'designId', 'subjectId', 'authorId'),
      ...pick(row, 'personal', 'staffOnly', 'blocks'),
      memberId: lookUp(publishedActors, 'memberId', row.authorId),
    })
      .from(row)
      .where(is(row.id, formId)),
  );
  const home = found(await findHome(tx, form.providerId));
  await lockChecklist(tx, home.id);
  if (await tx.existsBy(StoredSubmission, { providerId: home.id, formId })) return;
  const items = (await wholeList(tx, home, form.memberId)).filter(
    ({ metBy, designId, subjectId, state, maySend }) =>
      metBy === 'form' &&
      designId === form.designId &&
      subjectId === form.subjectId &&
      state !== 'met' &&
      (maySend || !form.memberId),
  );
  for (const item of items) {
    if (await hasLater(tx, item, form.number)) continue;
    const waiting = item.submissions.filter(
      ({ kind, status }) => kind === 'form' && status === 'sent',
    );
    await tx.update(
      StoredSubmission,
      { id: In(waiting.map(({ id }) => id)) },
      { status: 'withdrawn' },
    );
    const kept = {
      personal: item.personal || form.personal,
      staffOnly: item.staffOnly || form.staffOnly,
    };
    await addSubmission(
      tx,
      hearth,
      home,
      { ...item, ...kept },
      {
        ...{
          id: randomUUID(),
          kind: 'form',
          status: 'sent',
          senderId: form.authorId,
          formId,
          fileIds,
        },
        // Its photos are among its files.
        blocks: form.blocks.filter(({ kind }) => kind !== 'picture'),
      },
    );
  }
}
