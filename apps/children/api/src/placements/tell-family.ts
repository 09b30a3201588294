import { children, previousChildren, type Events } from '@hearth/contracts';
import { mailFamily, type Db, type Handlers } from '@hearth/server';

const telling =
  (subject: string, text: string, link: string) =>
  async (tx: Db, { placementId }: Events['placement.ended']) => {
    const [stay] = await tx.query<{ providerId: string | null }[]>(
      'SELECT provider_id AS "providerId" FROM children.published_stays WHERE id = $1',
      [placementId],
    );
    if (stay?.providerId)
      await mailFamily(tx, stay.providerId, {
        kind: 'placements',
        link,
        notice: (t) => ({ subject: t(subject), text: t(text) }),
      });
  };

export const tellFamily: Handlers = {
  'placement.started': telling(
    'A child has been placed with you',
    "The child's medication, conditions and case team are in the portal.",
    children.path,
  ),
  'placement.ended': telling(
    'A placement has ended',
    'A summary of it stays under Previous children, and you can still finish your forms about it.',
    previousChildren.path,
  ),
};
