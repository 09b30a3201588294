import { isAgency, type RequestThread, type ThreadMessage, type Topic } from '@hearth/contracts';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { t } from '../language/translate';
import { useCaller } from '../session/session';
import { Muted } from '../ui/Muted';
import { Attachments } from './Attachments';
import { whenSent } from './when';

export const outcomes = { done: 'Marked as done', declined: 'Declined' };

interface BubbleProps {
  message: Pick<ThreadMessage, 'authorId' | 'authorName' | 'createdAt' | 'text'> &
    Partial<ThreadMessage>;
  /** It is from the reader's own side. */
  ours: boolean;
  children?: ReactNode;
}

export function Bubble({ message, ours, children }: BubbleProps) {
  const own = message.authorId === useCaller().id;
  return (
    <Stack sx={{ alignItems: ours ? 'flex-end' : 'flex-start' }}>
      <Muted sx={{ px: 0.5, mb: 0.25 }}>
        {own ? t('You') : message.authorName} · {whenSent(message.createdAt)}
      </Muted>
      <Box
        sx={{
          maxWidth: '88%',
          px: 1.75,
          py: 1.25,
          border: 1,
          borderRadius: 1.5,
          borderColor: ours ? 'transparent' : 'divider',
          bgcolor: ours ? 'primary.light' : 'background.paper',
          overflowWrap: 'anywhere',
        }}
      >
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
        {children}
      </Box>
    </Stack>
  );
}

/** A thread opens at its first unread message, or else its last. Later ones never push away the field in use. */
function useInView({ messages, unreadCount }: RequestThread) {
  const list = useRef<HTMLOListElement>(null);
  const [fromEnd] = useState(Math.min(unreadCount || 1, messages.length));
  useEffect(() => {
    // After the layout has taken a new screen to its top.
    const frame = requestAnimationFrame(() =>
      [...(list.current?.children ?? [])].at(-fromEnd)?.scrollIntoView({ block: 'nearest' }),
    );
    return () => cancelAnimationFrame(frame);
  }, [fromEnd]);

  const lastId = messages.at(-1)?.id;
  useEffect(() => {
    document.querySelector('textarea:focus')?.scrollIntoView({ block: 'nearest' });
  }, [lastId]);
  return list;
}

export function Messages({ thread, topics }: { thread: RequestThread; topics: readonly Topic[] }) {
  const staff = isAgency(useCaller());
  const list = useInView(thread);
  const isPassedOn = thread.length === 1 && (thread.status === 'open' || thread.setAside);
  const endsToFamily = thread.messages.at(-1)?.fromStaff && !isPassedOn;
  return (
    <div role="log" aria-label={t('Messages')}>
      <Stack component="ol" ref={list} spacing={1.5} sx={{ listStyle: 'none', m: 0, p: 0 }}>
        {thread.messages.map((message) => (
          <Box component="li" key={message.id} sx={{ scrollMarginBlock: '5rem 14rem' }}>
            <Bubble message={message} ours={message.fromStaff === staff}>
              <Attachments thread={thread} files={message.files} topics={topics} />
            </Bubble>
          </Box>
        ))}
      </Stack>
      {staff && endsToFamily && (
        <Muted sx={{ px: 0.5, mt: 0.25, textAlign: 'end' }}>
          {thread.seen ? t('Read by the family') : t('Not read yet')}
        </Muted>
      )}
    </div>
  );
}
