import {
  EDIT_RECORDS,
  isSection,
  type DeskName,
  type RequestThread,
  type Topic,
} from '@hearth/contracts';
import { mdiPaperclip } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { formatMoment } from '../language/format';
import { t } from '../language/translate';
import { useHomeId } from '../session/home';
import { useCaller, useCan } from '../session/session';
import { Card, Inline, Rows } from '../ui/Card';
import { Icon } from '../ui/Icon';
import { Muted } from '../ui/Muted';
import { FileIt } from './FileIt';

const outcomes = { done: 'Marked as done', declined: 'Declined' };

export function Messages({
  service,
  thread,
  topics,
}: {
  service: DeskName;
  thread: RequestThread;
  topics: readonly Topic[];
}) {
  const caller = useCaller();
  // What a proposal carries goes on record when that is accepted.
  const files = useCan(EDIT_RECORDS) && thread.proposal === null;
  const filing = topics
    .filter(isSection)
    .find(({ filed, owner }) => filed && Boolean(owner) === Boolean(thread.childId));
  const path = `/api/${service}/providers/${useHomeId()}/requests/${thread.id}/files`;
  return (
    <Card flush>
      <Rows aria-label={t('Messages')}>
        {thread.messages.map((message) => (
          <Box component="li" key={message.id} sx={{ p: 2 }}>
            <Muted>
              {message.authorId === caller.id ? t('You') : message.authorName},{' '}
              {formatMoment(message.createdAt)}
            </Muted>
            {message.outcome && (
              <Typography sx={{ fontWeight: 600 }}>{t(outcomes[message.outcome])}</Typography>
            )}
            <Typography
              lang={message.fromStaff ? 'en' : undefined}
              dir="auto"
              sx={{ whiteSpace: 'pre-wrap' }}
            >
              {message.text}
            </Typography>
            {message.files.map((file) => (
              <Inline key={file.id}>
                <Button
                  href={`${path}/${file.id}`}
                  startIcon={<Icon path={mdiPaperclip} />}
                  sx={{ overflowWrap: 'anywhere' }}
                >
                  {file.name}{' '}
                </Button>
                {files && filing && (
                  <FileIt section={filing} file={file} childId={thread.childId} />
                )}
              </Inline>
            ))}
          </Box>
        ))}
      </Rows>
    </Card>
  );
}
