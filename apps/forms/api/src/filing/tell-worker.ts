import { formKinds, type Translate } from '@hearth/contracts';
import { mailWorker, type Db, type HomeVisit } from '@hearth/server';
import { CompletedForm } from './entities';
import { referenceOf } from './rules';

export const linkTo = ({
  kind,
  id,
  providerId,
}: Pick<CompletedForm, 'kind' | 'id' | 'providerId'>) =>
  `${formKinds[kind].paths.print}?id=${id}&provider=${providerId}`;

export function tellWorker(
  tx: Db,
  { home, caller }: HomeVisit,
  form: CompletedForm,
  subject: string,
  text: (t: Translate) => string,
  fileIds: string[] = [],
) {
  const about = { noun: formKinds[form.kind].noun, reference: referenceOf(form) };
  return mailWorker(tx, home, {
    // What waits for a review has a deadline, so its mail cannot be turned off.
    kind: form.reviewAt ? 'incidents' : 'forms',
    link: linkTo(form),
    tracking: { about: form.id, senderId: caller.id },
    inFull: (t) => ({
      subject: `${t(subject, about)}: ${home.name}`,
      text: `${home.name} (${home.number})\n${form.document.subtitle}\n\n${text(t)}`,
      fileIds,
    }),
    notice: (t) => ({ subject: t(subject, about), text: t('Log in to the portal to read it.') }),
  });
}
