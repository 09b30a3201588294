import {
  announce,
  Box,
  Button,
  formsLeftBehind,
  isRefusal,
  keepTrying,
  keepUnsent,
  mayPass,
  Notice,
  PhoneLink,
  refreshAll,
  sendUnsent,
  t,
  useCaller,
  useFormsLeftBehind,
  usePortal,
} from '@hearth/web';
import { useEffect } from 'react';

async function sendAll(userId: string) {
  for (const form of formsLeftBehind(userId).filter(({ refused }) => !refused)) {
    try {
      const { reference } = await sendUnsent<{ reference?: string }>(userId, form);
      if (reference)
        announce(
          t('{{title}} has been sent. Your reference number is {{reference}}.', {
            title: form.title,
            reference,
          }),
        );
      void refreshAll();
    } catch (error) {
      const latest = formsLeftBehind(userId).find(({ id }) => id === form.id);
      if (isRefusal(error, 401)) void refreshAll();
      else if (latest && !mayPass(error)) keepUnsent(userId, { ...latest, refused: true });
    }
  }
}

/** Sends the forms that were left without a signal, and says so until they are through. */
export function UnsentForms() {
  const { id: userId } = useCaller();
  const forms = useFormsLeftBehind(userId);
  const phone = usePortal().data?.emergencyPhone;
  const waiting = forms
    .filter(({ refused }) => !refused)
    .map(({ id }) => id)
    .join();
  useEffect(() => (waiting ? keepTrying(() => sendAll(userId)) : undefined), [userId, waiting]);

  return forms.map(({ id, title, page, refused, urgent, request }) => (
    <Box key={id} sx={{ mb: 2 }}>
      <Notice
        tone={refused ? 'overdue' : 'waiting'}
        action={<Button href={page}>{t('Open')}</Button>}
      >
        {t('{{title}} has not been sent yet.', { title })}{' '}
        {refused
          ? t('Open it to see why.')
          : request.method === 'post'
            ? t('It goes out when the signal is back.')
            : t('It is kept on this device.')}{' '}
        {urgent && phone && (
          <>
            {t('Please phone us:')} <PhoneLink phone={phone} />
          </>
        )}
      </Notice>
    </Box>
  ));
}
