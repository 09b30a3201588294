import type { Topic } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { t } from '../language/translate';
import { useOwner } from '../sections/owner';
import { Part } from '../ui/Page';
import { requestsQuery } from './queries';
import { RequestList } from './RequestList';

/** What has been asked about a section and not yet answered, so that nobody asks twice. */
export function OpenRequests({ section }: { section: Topic }) {
  const { homeId, childId } = useOwner();
  const query = { status: 'open', section: section.name, child: childId ?? undefined } as const;
  const { data } = useQuery({
    ...requestsQuery(section.service, homeId ?? '', query),
    enabled: homeId !== null,
  });
  if (!data?.total) return null;
  return (
    <Part title={t('Open requests')}>
      <RequestList requests={data.items} topics={[section]} />
    </Part>
  );
}
