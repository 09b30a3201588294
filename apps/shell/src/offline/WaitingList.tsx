import {
  Box,
  Button,
  dropUnsent,
  formatMoment,
  Inline,
  Link,
  Muted,
  Question,
  sendAgain,
  t,
  tell,
  Typography,
  type HeldWrite,
} from '@hearth/web';
import { useState } from 'react';

/** Why the portal did not take an entry, and what can be done. */
function Refused({ entry, onClose }: { entry: HeldWrite; onClose: () => void }) {
  const { userId, id, page, refusal } = entry;
  const [discarding, setDiscarding] = useState(false);
  const reasons = refusal?.errors.length ? refusal.errors : [refusal ?? {}];
  return (
    <>
      <Typography color="error">{reasons.map(tell).join(' ')}</Typography>
      {discarding && (
        <Typography role="alert">{t('What was typed in it is gone for good.')}</Typography>
      )}
      {discarding ? (
        <Inline key="asking">
          <Button onClick={() => setDiscarding(false)}>{t('Cancel')}</Button>
          <Button
            variant="outlined"
            color="error"
            sx={{ width: '100%' }}
            onClick={() => void dropUnsent(userId, id)}
          >
            {t('Discard it for good')}
          </Button>
        </Inline>
      ) : (
        <Inline>
          <Button variant="outlined" href={page} onClick={onClose}>
            {t('Open')}
          </Button>
          <Button onClick={() => void sendAgain(entry)}>{t('Try again')}</Button>
          <Button color="error" onClick={() => setDiscarding(true)}>
            {t('Discard')}
          </Button>
        </Inline>
      )}
    </>
  );
}

export function WaitingList({ entries, onClose }: { entries: HeldWrite[]; onClose: () => void }) {
  return (
    <Question title={t('Waiting to be sent')} onClose={onClose}>
      {entries.length === 0 && (
        <Muted>{t('Nothing is waiting. The portal has all that you submitted here.')}</Muted>
      )}
      {entries.some(({ refused }) => !refused) && (
        <Muted>
          {t(
            'These are kept on this device. They go out when the portal is open and has a signal.',
          )}
        </Muted>
      )}
      {entries.map((entry) => {
        const when = formatMoment(new Date(entry.keptAt).toISOString());
        return (
          <Box key={entry.id}>
            <Link href={entry.page} onClick={onClose} sx={{ display: 'inline-block', py: 0.5 }}>
              {entry.title}
            </Link>
            <Muted>{entry.draft ? t('Draft, {{when}}', { when }) : when}</Muted>
            {entry.refusal && <Refused {...{ entry, onClose }} />}
          </Box>
        );
      })}
      <Button variant="contained" onClick={onClose}>
        {t('Close')}
      </Button>
    </Question>
  );
}
