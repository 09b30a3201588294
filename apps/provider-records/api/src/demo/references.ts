import { randomUUID } from 'node:crypto';
import { questionnaire } from '@hearth/provider-records-contract';
import type { HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { applicationUnderWay } from '../applications/read-applications';
import { StoredSubmission } from '../checklist/entities';
import { wholeList } from '../checklist/read-checklist';
import { blocksOf } from '../references/answer';
import { askReference } from '../references/ask';

const answers = {
  relation: 'We have been neighbors for twenty years',
  related: 'No',
  withChildren: 'Patient. He taught both of my boys to fish, and never raised his voice.',
  underStress: 'He goes for a walk, and then talks it through.',
  worried: 'No',
  trusts: 'Yes',
  name: 'Miriam Stoltz',
};

/** One has answered. The other's link is in the demo's mailbox. */
export async function seedReferences(tx: Db, secretKey: string, worker: HomeVisit) {
  const items = await wholeList(tx, worker.home);
  const { typeId, subjectId } = found(items.find(({ metBy }) => metBy === 'reference'));
  const about = () => ({ id: randomUUID(), typeId, subjectId });
  await tx.insert(StoredSubmission, {
    ...{ ...about(), providerId: worker.home.id, senderId: worker.caller.id },
    ...{ applicationId: found(await applicationUnderWay(tx, worker.home.id)).id, personal: true },
    ...{ kind: 'reference', status: 'sent', party: answers.name, email: 'miriam@example.org' },
    blocks: blocksOf(questionnaire, answers),
  });
  await askReference(tx, secretKey, worker, {
    ...about(),
    name: 'Lee Park',
    email: 'lee.park@example.org',
  });
}
