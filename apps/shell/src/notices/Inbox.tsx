import { accountPaths } from '@hearth/gateway-contract';
import {
  answer,
  api,
  Box,
  Button,
  Card,
  Empty,
  formatMoment,
  Inline,
  isRefusal,
  Loaded,
  Muted,
  Notice,
  Page,
  Rows,
  say,
  Status,
  t,
  Typography,
  useList,
  useQuery,
  useUrlState,
  type Answer,
} from '@hearth/web';
import { ActionButton, LinkRow, Pager } from '@hearth/web/records';
import { useEffect, useState } from 'react';
import { Navigate } from 'react-router';
import { choicesPath } from './choices-path';
import { markRead } from './unread';

type Listed = Answer<'/api/notices'>['items'][number];

function NoticeRow({ id, title, text, link, homeName, urgent, createdAt, read }: Listed) {
  const leadsOn = link !== accountPaths.notices;
  // One that is all here is read by being shown, and stays marked for this visit.
  const [wasNew] = useState(!read);
  useEffect(() => {
    if (!leadsOn && !read) markRead(id).catch(() => undefined);
  }, [id, leadsOn, read]);
  const isNew = leadsOn ? !read : wasNew;
  const details = (
    <>
      {text && (
        <Typography sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
          {say(text)}
        </Typography>
      )}
      <Inline sx={{ mt: 0.25 }}>
        {isNew && (
          <Status tone={urgent ? 'overdue' : 'waiting'}>{urgent ? t('Urgent') : t('New')}</Status>
        )}
        <Muted>{[homeName, formatMoment(createdAt)].filter(Boolean).join(' · ')}</Muted>
      </Inline>
    </>
  );
  return leadsOn ? (
    <LinkRow href={`${accountPaths.notices}?open=${id}`} title={say(title)}>
      {details}
    </LinkRow>
  ) : (
    <Box component="li" sx={{ px: 2, py: 1.5 }}>
      <Typography sx={{ fontWeight: 600 }}>{say(title)}</Typography>
      {details}
    </Box>
  );
}

function NoticeList({ missing }: { missing?: boolean }) {
  const notices = useList('/api/notices', { query: { page: useUrlState().page } });
  const throughId = notices.data?.items.find(({ read }) => !read)?.id;
  const actions = (
    <>
      {throughId && (
        <ActionButton
          variant="outlined"
          label={t('Mark all as read')}
          act={() => answer(api.POST('/api/notices/read', { body: { throughId } }))}
        />
      )}
      <Button href={choicesPath}>{t('Settings')}</Button>
    </>
  );
  return (
    <Page title={t('Notices')} actions={actions}>
      {missing && (
        <Notice tone="waiting">{t('That notice was taken back, or is for another login.')}</Notice>
      )}
      <Loaded query={notices}>
        {({ items, ...counts }) =>
          counts.total === 0 ? (
            <Empty title={t('No notices yet')}>
              {t('When there is news for you, it shows here.')}
            </Empty>
          ) : (
            <>
              <Card flush>
                <Rows>
                  {items.map((notice) => (
                    <NoticeRow key={notice.id} {...notice} />
                  ))}
                </Rows>
              </Card>
              <Pager {...counts} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

/** A push, a text and a line of the inbox all lead through here. */
function Opening({ id }: { id: string }) {
  const opened = useQuery({ queryKey: ['notice', id], queryFn: () => markRead(id) });
  if (isRefusal(opened.error, 404)) return <NoticeList missing />;
  return <Loaded query={opened}>{({ link }) => <Navigate to={link} replace />}</Loaded>;
}

export function Inbox() {
  const id = useUrlState().search.get('open');
  return id ? <Opening id={id} /> : <NoticeList />;
}
