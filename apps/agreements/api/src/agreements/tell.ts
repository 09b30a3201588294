import { agreementPaths, agreementReference } from '@hearth/contracts';
import { findHome, found, mailFamily, mailWorker, type Db } from '@hearth/server';
import type { StoredAgreement } from './entities';

type Screen = keyof typeof agreementPaths;

const subjectOf = ({ number }: StoredAgreement, news: string) =>
  `Placement agreement ${agreementReference(number)} ${news}`;

/** A notice, so it names no child. */
export const tellFamily = (
  tx: Db,
  agreement: StoredAgreement,
  [news, text, screen]: [news: string, text: string, screen: Screen],
) =>
  mailFamily(tx, agreement.providerId, {
    subject: subjectOf(agreement, news),
    text,
    link: `${agreementPaths[screen]}?id=${agreement.id}`,
  });

export async function tellWorker(
  tx: Db,
  agreement: StoredAgreement,
  [news, next, screen]: [news: string, next: string, screen: Screen],
  said?: string | null,
) {
  const { id, providerId, homeName, childName } = agreement;
  const subject = subjectOf(agreement, news);
  const lines = [`Home: ${homeName}`, `Child: ${childName}`, said && `Comment: ${said}`, next];
  await mailWorker(tx, found(await findHome(tx, providerId)), {
    link: `${agreementPaths[screen]}?id=${id}&provider=${providerId}`,
    inFull: { subject, text: lines.filter(Boolean).join('\n'), fileIds: [] },
    notice: { subject, text: next },
  });
}
