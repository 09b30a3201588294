import { randomUUID } from 'node:crypto';
import type { Caller, NewRequest } from '@hearth/contracts';
import type { HomeVisit } from '@hearth/server/access';
import { answerDue, replyPromise } from '@hearth/server/agency';
import type { Db } from '@hearth/server/database';
import { answerRequest, markRead, openRequest } from '@hearth/server/requests';
import { subDays } from 'date-fns/subDays';
import { providerRecords } from '../service';

const fresh = () => ({ id: randomUUID(), fileIds: [] });

/** Moves a thread into the past, an hour between its messages, with the promise that it would have got then. */
async function backdate(tx: Db, id: string, daysAgo: number) {
  const at = subDays(Date.now(), daysAgo);
  const due = answerDue(await replyPromise(tx), at);
  await tx.query(
    `UPDATE shared.request_messages SET created_at = $2::timestamptz + make_interval(hours => position - 1),
       wait_began_at = CASE WHEN wait_began_at IS NOT NULL THEN $2::timestamptz + make_interval(hours => position - 2) END
     WHERE request_id = $1`,
    [id, at],
  );
  await tx.query(
    `UPDATE shared.requests SET created_at = $2, opened_at = $2, last_at = $2::timestamptz + make_interval(hours => length - 1),
       answer_by = CASE WHEN answer_by IS NOT NULL THEN $3::timestamptz END
     WHERE id = $1`,
    [id, at, due],
  );
  await tx.query(`UPDATE shared.outbox SET due_at = $2 WHERE payload #>> '{data,id}' = $1`, [
    id,
    due,
  ]);
}

export async function seedConversations(
  tx: Db,
  foster: HomeVisit,
  kinship: HomeVisit,
  worker: Caller,
) {
  const { desk } = providerRecords;
  const dana = { ...foster, caller: worker };
  const ask = async (visit: HomeVisit, request: Omit<NewRequest, 'id' | 'fileIds'>) =>
    (await openRequest(tx, desk, visit, { ...fresh(), ...request })).id;

  const school = await ask(foster, {
    kind: 'addition',
    section: 'schools',
    description: 'Ada started at Riverbend Middle School this year. Could you add it?',
  });
  await answerRequest(tx, desk, dana, school, {
    ...fresh(),
    status: 'done',
    text: 'I have added Riverbend. I hope she is settling in well.',
  });
  await backdate(tx, school, 9);

  const pet = await ask(foster, {
    kind: 'addition',
    section: 'pets',
    description: 'We are adopting a rabbit next week. The vet has checked her.',
  });
  await backdate(tx, pet, 1);

  // A week old, so it has passed the promise on whichever day the demo starts.
  const respite = await ask(kinship, {
    kind: 'message',
    description: 'Who do I call to arrange respite care for one weekend next month?',
  });
  await backdate(tx, respite, 7);

  const haircut = await ask(foster, {
    kind: 'message',
    description: 'School pictures are next week. May we take the children for a haircut?',
  });
  for (const [visit, text] of [
    [dana, 'I will ask their mother today. Just a trim?'],
    [foster, 'Just a trim. Thank you!'],
    [dana, 'Yes, the haircut is fine.'],
  ] as const)
    await answerRequest(tx, desk, visit, haircut, { ...fresh(), text });
  await markRead(tx, foster, haircut, 4);
  await backdate(tx, haircut, 3);
}
