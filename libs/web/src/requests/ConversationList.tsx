import {
  commonPaths,
  givenName,
  isFamily,
  requestPath,
  type Conversation,
  type Page,
  type Topic,
} from '@hearth/contracts';
import { mdiEmailOutline, mdiForumOutline, mdiPlaylistEdit } from '@mdi/js';
import type { ReactNode } from 'react';
import { t } from '../language/translate';
import { withSearch } from '../navigation/links';
import { useCaller } from '../session/session';
import { Pager } from '../tables/Pager';
import { Card, Inline, Rows } from '../ui/Card';
import { LinkRow } from '../ui/LinkRow';
import { Muted } from '../ui/Muted';
import { Status } from '../ui/Status';
import { outcomes } from './Messages';
import { PromiseStatus } from './ReplyPromise';
import { RequestStatus, requestSubject } from './RequestList';
import { Unavailable } from './Unavailable';
import { whenSent } from './when';

const icons = {
  message: mdiForumOutline,
  team: mdiEmailOutline,
  update: mdiPlaylistEdit,
  addition: mdiPlaylistEdit,
};

const twoLines = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  overflow: 'hidden',
  overflowWrap: 'anywhere',
};

interface Shown {
  topics: readonly Topic[];
  /** For a family: who gets a message that nobody has answered yet. */
  answeredBy?: string | null;
}

function titleOf(item: Conversation, family: boolean, { topics, answeredBy }: Shown) {
  const { kind, withName, childName, providerName } = item;
  if (kind === 'team')
    return t('{{name}}, case team of {{child}}', { name: withName ?? '', child: childName ?? '' });
  if (kind === 'message')
    return family ? (withName ?? answeredBy ?? t('The agency')) : providerName;
  const subject = requestSubject({ ...item, kind }, topics);
  return family ? subject : `${providerName} · ${subject}`;
}

function Row({ item, ...shown }: Shown & { item: Conversation }) {
  const caller = useCaller();
  const family = isFamily(caller);
  const { id, kind, last, unreadCount: count } = item;
  const path =
    kind === 'team' ? `${commonPaths.requests}?id=${id}&to=team` : requestPath(item.service, id);
  const isRequest = kind === 'update' || kind === 'addition';
  return (
    <LinkRow
      href={withSearch(path, { provider: family ? null : item.providerId })}
      title={titleOf(item, family, shown)}
      icon={{ path: icons[kind], tone: count > 0 ? 'waiting' : 'past' }}
    >
      <Muted sx={[twoLines, count > 0 && { color: 'text.primary', fontWeight: 600 }]}>
        {last.authorId === caller.id ? t('You') : givenName(last.authorName)}:{' '}
        {last.line || t(last.outcome ? outcomes[last.outcome] : 'Attachment')}
      </Muted>
      <Inline sx={{ mt: 0.5, gap: '0.25rem 0.5rem', typography: 'body2', color: 'text.secondary' }}>
        {count > 0 && <Status tone="neutral">{t('{{number}} unread', { number: count })}</Status>}
        {isRequest && <RequestStatus request={item} />}
        <span>
          {isRequest && `${item.reference} · `}
          {whenSent(last.at)}
        </span>
        <PromiseStatus {...item} />
      </Inline>
    </LinkRow>
  );
}

interface ConversationListProps extends Shown {
  list: Page<Conversation> & { unavailable: string[] };
  empty: ReactNode;
}

export function ConversationList({ list, empty, ...shown }: ConversationListProps) {
  return (
    <>
      <Unavailable list={list} />
      {list.total + list.unavailable.length === 0 && empty}
      {list.items.length > 0 && (
        <Card flush>
          <Rows aria-label={t('Conversations')}>
            {list.items.map((item) => (
              <Row key={item.id} item={item} {...shown} />
            ))}
          </Rows>
        </Card>
      )}
      <Pager {...list} />
    </>
  );
}
