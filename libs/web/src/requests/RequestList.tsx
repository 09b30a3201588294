import {
  isFamily,
  isSection,
  requestPath,
  requestTitle,
  type RequestSummary,
  type Topic,
} from '@hearth/contracts';
import Stack from '@mui/material/Stack';
import { formatMoment } from '../language/format';
import { say, t } from '../language/translate';
import { readableHeading } from '../sections/values';
import { useCaller } from '../session/session';
import { useDescriptions } from '../tables/use-descriptions';
import { Card, Rows } from '../ui/Card';
import { LinkRow } from '../ui/LinkRow';
import { Muted } from '../ui/Muted';
import { Status } from '../ui/Status';

export function RequestStatus({ request }: { request: Pick<RequestSummary, 'status'> }) {
  if (request.status === 'open')
    return <Status tone="waiting">{t('Open', { context: 'request' })}</Status>;
  if (request.status === 'done')
    return <Status tone="done">{t('Done', { context: 'request' })}</Status>;
  return <Status tone="overdue">{t('Declined')}</Status>;
}

/** "Update to addresses: Service, 418 Cottonwood Ln". */
export function requestSubject(
  {
    kind,
    section,
    rowHeading,
    childName,
  }: Pick<RequestSummary, 'kind' | 'section' | 'rowHeading' | 'childName'>,
  topics: readonly Topic[],
) {
  const topic = topics.find(({ name }) => name === section);
  const title = say(requestTitle(kind, topic));
  const row = rowHeading && isSection(topic) ? readableHeading(topic, rowHeading) : rowHeading;
  const about = [childName, row].filter(Boolean).join(', ');
  return about ? `${title}: ${about}` : title;
}

export function RequestList({
  requests,
  topics,
}: {
  requests: RequestSummary[];
  topics: readonly Topic[];
}) {
  const family = isFamily(useCaller());
  const { shown, toggle } = useDescriptions(requests.map(({ description }) => description));
  return (
    <Stack>
      <Card flush>
        <Rows>
          {requests.map((request) => (
            <LinkRow
              key={request.id}
              href={requestPath(request.service, request.id)}
              title={requestSubject(request, topics)}
            >
              <Muted sx={{ whiteSpace: 'pre-line' }}>{shown(request.description)}</Muted>
              <Muted sx={{ mt: 0.5 }}>
                <RequestStatus request={request} />{' '}
                {family && request.unread && <Status tone="neutral">{t('New answer')}</Status>}{' '}
                {request.reference}, {formatMoment(request.createdAt)}
              </Muted>
            </LinkRow>
          ))}
        </Rows>
      </Card>
      {toggle}
    </Stack>
  );
}
