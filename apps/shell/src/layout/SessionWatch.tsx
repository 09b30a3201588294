import { answer, api, Button, Question, readQuery, t, Typography, useQuery } from '@hearth/web';
import { useEffect, useState } from 'react';

const WARNING_SECONDS = 300;
/** A timer for 30 days would overflow, and go off at once. */
const LONGEST_WAIT_SECONDS = 3600;
const USE_IS_TOLD_MS = 120_000;

const keepAlive = () => answer(api.GET('/api/session')).catch(() => undefined);

/** Someone who is typing a long text makes no calls, but is not idle. */
function useTypingCounts() {
  useEffect(() => {
    let told = Date.now();
    function tell() {
      if (Date.now() - told < USE_IS_TOLD_MS) return;
      told = Date.now();
      void keepAlive();
    }
    document.addEventListener('input', tell);
    return () => document.removeEventListener('input', tell);
  }, []);
}

/** Warns before a session ends. It asks the server, since another tab may be in use. */
export function SessionWatch() {
  const { data, refetch } = useQuery({
    ...readQuery('/api/session/clock'),
    refetchInterval: ({ state }) =>
      Math.min(
        LONGEST_WAIT_SECONDS,
        Math.max(15, (state.data?.secondsLeft ?? 0) - WARNING_SECONDS),
      ) * 1000,
    refetchIntervalInBackground: true,
  });
  const [dismissed, setDismissed] = useState(false);
  useTypingCounts();
  if (!data || data.secondsLeft > WARNING_SECONDS || dismissed) return null;
  const minutes = Math.max(1, Math.ceil(data.secondsLeft / 60));
  const stay = () =>
    data.extendable ? void keepAlive().then(() => refetch()) : setDismissed(true);
  return (
    <Question
      title={data.extendable ? t('Are you still there?') : t('You will soon need to log in again')}
      onClose={stay}
    >
      <Typography>
        {minutes === 1
          ? t('To keep records private, we log you out in a minute.')
          : t('To keep records private, we log you out in {{minutes}} minutes.', { minutes })}{' '}
        {t('What you have typed will be here when you log in again.')}
      </Typography>
      <Button variant="contained" onClick={stay}>
        {data.extendable ? t('Stay logged in') : t('OK')}
      </Button>
    </Question>
  );
}
