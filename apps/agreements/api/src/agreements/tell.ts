import {
  agreementNotices,
  agreementPaths,
  agreementReference,
  signingNotices,
} from '@hearth/agreements-contract';
import type { NoticeKind } from '@hearth/contracts';
import { findHome } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { found } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import type { StoredAgreement } from './entities';

interface News {
  subject: string;
  text: string;
  screen: keyof typeof agreementPaths;
  kind?: NoticeKind;
}

const forFamily = {
  issued: {
    subject: 'Placement agreement {{reference}} is ready to sign',
    text: 'Please read and sign it.',
    screen: 'sign',
  },
  unsigned: {
    subject: 'Placement agreement {{reference}} still needs a signature',
    text: 'Please sign it.',
    screen: 'sign',
    kind: agreementNotices,
  },
  withdrawn: {
    subject: 'Placement agreement {{reference}} was withdrawn',
    text: 'There is no need to sign it.',
    screen: 'list',
  },
  voided: {
    subject: 'Placement agreement {{reference}} was withdrawn',
    text: 'You had signed it, and it no longer applies. Your worker can tell you why.',
    screen: 'list',
  },
  filed: {
    subject: 'Placement agreement {{reference}} is on file',
    text: 'We have your signed paper copy.',
    screen: 'view',
  },
  completed: {
    subject: 'Placement agreement {{reference}} is completed',
    text: 'You can download your copy.',
    screen: 'view',
  },
} satisfies Record<string, News>;

const toAcknowledge = {
  text: 'It waits for your acknowledgement.',
  screen: 'acknowledge',
} as const;

const forWorker = {
  signed: { subject: 'Placement agreement {{reference}} was signed', ...toAcknowledge },
  filed: { subject: 'Placement agreement {{reference}} was signed on paper', ...toAcknowledge },
  rejected: {
    subject: 'Placement agreement {{reference}} was rejected',
    text: 'Please talk with the family, and issue it again.',
    screen: 'view',
  },
  paper: {
    subject: 'Placement agreement {{reference}} is wanted on paper',
    text: 'Please bring or mail a printed copy, and file it once it is signed.',
    screen: 'view',
  },
  unsigned: {
    subject: 'Placement agreement {{reference}} is still unsigned',
    text: 'Please call the family.',
    screen: 'view',
  },
} satisfies Record<string, News>;

export function tellFamily(tx: Db, agreement: StoredAgreement, news: keyof typeof forFamily) {
  const { subject, text, screen, kind = signingNotices }: News = forFamily[news];
  const reference = agreementReference(agreement.number);
  return notify(
    tx,
    { family: agreement.providerId },
    {
      kind,
      about: agreement.id,
      link: `${agreementPaths[screen]}?id=${agreement.id}`,
      title: { text: subject, values: { reference } },
      text: { text },
    },
  );
}

export async function tellWorker(
  tx: Db,
  { id, number, providerId, childId, homeName, childName }: StoredAgreement,
  news: keyof typeof forWorker,
  comment?: string | null,
) {
  const { subject, text, screen } = forWorker[news];
  const reference = agreementReference(number);
  const worker = found(await findHome(tx, providerId));
  await notify(
    tx,
    { worker, childIds: [childId] },
    {
      kind: agreementNotices,
      about: id,
      link: `${agreementPaths[screen]}?id=${id}&provider=${providerId}`,
      title: { text: subject, values: { reference } },
      text: { text },
      inFull: (t) => ({
        subject: t(subject, { reference }),
        text: [
          t('Home: {{name}}', { name: homeName }),
          t('Child: {{name}}', { name: childName }),
          comment && t('Comment: {{comment}}', { comment }),
          t(text),
        ]
          .filter(Boolean)
          .join('\n'),
      }),
    },
  );
}
