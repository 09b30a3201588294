import { isFamily, requestTitle, type RequestSummary, type Section } from '@hearth/contracts';
import { formatMoment } from '../language/format';
import { t } from '../language/translate';
import { readableHeading } from '../sections/values';
import { useCaller } from '../session/session';
import { Card, Rows } from '../ui/Card';
import { LinkRow } from '../ui/LinkRow';
import { Muted } from '../ui/Muted';
import { Status } from '../ui/Status';

export function RequestStatus({ request }: { request: RequestSummary }) {
  if (request.status === 'open') return <Status tone="waiting">{t('Open')}</Status>;
  if (request.status === 'done') return <Status tone="done">{t('Done')}</Status>;
  return <Status tone="overdue">{t('Declined')}</Status>;
}

/** "Update to addresses: Service, 418 Cottonwood Ln". */
export function requestSubject({ kind, rowHeading }: RequestSummary, section: Section | undefined) {
  const title = t(requestTitle(kind, section));
  return rowHeading ? `${title}: ${readableHeading(rowHeading)}` : title;
}

interface RequestListProps {
  requests: RequestSummary[];
  sections: readonly Section[];
}

export function RequestList({ requests, sections }: RequestListProps) {
  const family = isFamily(useCaller());
  return (
    <Card flush>
      <Rows>
        {requests.map((request) => (
          <LinkRow
            key={request.id}
            href={`/myrequests?id=${request.id}`}
            title={requestSubject(
              request,
              sections.find(({ name }) => name === request.section),
            )}
          >
            <Muted noWrap>{request.description}</Muted>
            <Muted sx={{ mt: 0.5 }}>
              <RequestStatus request={request} />{' '}
              {family && request.unread && <Status tone="neutral">{t('New answer')}</Status>}{' '}
              {request.reference}, {formatMoment(request.createdAt)}
            </Muted>
          </LinkRow>
        ))}
      </Rows>
    </Card>
  );
}
