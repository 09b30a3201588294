import type { Section } from '@hearth/contracts';
import { useQuery } from '@tanstack/react-query';
import { t } from '../language/translate';
import { useHomeId } from '../session/home';
import { Part } from '../ui/Page';
import { requestsQuery } from './queries';
import { RequestList } from './RequestList';

/** What has been asked about a section and not yet answered, so that nobody asks twice. */
export function OpenRequests({ section }: { section: Section }) {
  const { data } = useQuery(
    requestsQuery(section.service, useHomeId(), { status: 'open', section: section.name }),
  );
  if (!data?.total) return null;
  return (
    <Part title={t('Open requests')}>
      <RequestList requests={data.items} sections={[section]} />
    </Part>
  );
}
