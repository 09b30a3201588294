import type { Translate } from '@hearth/contracts';
import { formKinds, formNotices, incidentNotices } from '@hearth/forms-contract';
import type { HomeVisit } from '@hearth/server/access';
import type { Db } from '@hearth/server/database';
import { notify } from '@hearth/server/notices';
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
  return notify(
    tx,
    { worker: home, childIds: [form.childId] },
    {
      // What waits for a review has a deadline, so its mail cannot be turned off.
      kind: form.reviewAt ? incidentNotices : formNotices,
      link: linkTo(form),
      title: { text: subject, values: about },
      urgent: form.reviewAt !== null,
      about: form.id,
      senderId: caller.id,
      inFull: (t) => ({
        subject: `${t(subject, about)}: ${home.name}`,
        text: `${home.name} (${home.number})\n${form.document.subtitle}\n\n${text(t)}`,
        fileIds,
      }),
    },
  );
}
