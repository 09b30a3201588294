import type { RequestThread, DeskName } from '@hearth/contracts';
import { mdiPaperclip } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { formatMoment } from '../language/format';
import { t } from '../language/translate';
import { useHomeId } from '../session/home';
import { useCaller } from '../session/session';
import { Card, Rows } from '../ui/Card';
import { Icon } from '../ui/Icon';
import { Muted } from '../ui/Muted';

const outcomes = { done: 'Marked as done', declined: 'Declined' };

export function Messages({ service, thread }: { service: DeskName; thread: RequestThread }) {
  const caller = useCaller();
  const files = `/api/${service}/providers/${useHomeId()}/requests/${thread.id}/files`;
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
            <Typography lang={message.fromStaff ? 'en' : undefined} sx={{ whiteSpace: 'pre-wrap' }}>
              {message.text}
            </Typography>
            {message.files.map((file) => (
              <Button
                key={file.id}
                href={`${files}/${file.id}`}
                startIcon={<Icon path={mdiPaperclip} />}
                sx={{ overflowWrap: 'anywhere' }}
              >
                {file.name}
              </Button>
            ))}
          </Box>
        ))}
      </Rows>
    </Card>
  );
}
