import { Box, Button, Inline, Notice, t, useCaller } from '@hearth/web';
import { ActionButton } from '@hearth/web/lists';
import { useState } from 'react';
import { choicesPath } from './choices-path';
import { agreeToMail } from './mail-consent';

/** Asks a family about email, and then points to the other channels. */
export function FirstQuestion({ onDone }: { onDone: () => void }) {
  const caller = useCaller();
  const [answered, setAnswered] = useState(false);
  async function choose(agrees: boolean) {
    if (agrees && caller.providerId) await agreeToMail(caller.providerId, {});
    // The kinds of notice are no weight on the first screen.
    else await (await import('./decline-mail')).declineMail(caller);
    setAnswered(true);
  }
  const actions = answered ? (
    <Inline>
      <Button variant="contained" href={choicesPath} onClick={onDone}>
        {t('Set that up')}
      </Button>
      <Button onClick={onDone}>{t('Not now')}</Button>
    </Inline>
  ) : (
    <Inline>
      <ActionButton variant="contained" label={t('Yes, email me')} act={() => choose(true)} />
      <ActionButton variant="outlined" label={t('No, thanks')} act={() => choose(false)} />
    </Inline>
  );
  return (
    <Box sx={{ mb: 2.5, displayPrint: 'none' }}>
      <Notice tone="neutral" action={actions}>
        {answered
          ? t('Thank you. We can also tell you on your phone, so that you miss nothing urgent.')
          : t(
              'May we email you when there is an answer, a child who needs a home, or other news? Our emails name no child.',
            )}
      </Notice>
    </Box>
  );
}
