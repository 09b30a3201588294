import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { isRefusal, Refusal } from '../api/client';
import { signal } from '../api/signal';
import { t, tell } from '../language/translate';
import { Card } from './Card';
import { Muted } from './Muted';
import { Notice } from './Notice';

export function Loading() {
  return (
    <Stack role="progressbar" aria-label={t('Loading')} spacing={1}>
      <Skeleton variant="rounded" height={56} />
      <Skeleton variant="rounded" height={56} />
    </Stack>
  );
}

/** Says what will appear here, and what to do. */
export function Empty({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Card>
      <Stack spacing={0.5} sx={{ py: 2, textAlign: 'center' }}>
        <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
        <Muted>{children}</Muted>
      </Stack>
    </Card>
  );
}

export const explain = (error: unknown) =>
  error instanceof Refusal
    ? tell(error)
    : t('This did not load. Check your connection and try again.');

interface FailureProps {
  error: unknown;
  /** What failed, where the reason alone does not say. */
  lead?: string;
  retry?: () => unknown;
}

function Reason({ error, lead, retry }: FailureProps) {
  const again = retry && (
    <Button variant="outlined" onClick={() => retry()}>
      {t('Try again')}
    </Button>
  );
  return (
    <Notice tone="overdue" action={again}>
      {lead && `${lead}. `}
      {explain(error)}
    </Notice>
  );
}

/** Why what the person just did has failed. It takes the focus, and so comes into view. */
export function Failure(props: FailureProps) {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    place.current?.focus({ preventScroll: true });
    place.current?.scrollIntoView({ block: 'center' });
  }, [props.error]);
  return (
    <div ref={place} tabIndex={-1} style={{ outline: 0 }}>
      <Reason {...props} />
    </div>
  );
}

function NeedsSignal({ retry }: { retry: () => unknown }) {
  return (
    <Notice tone="waiting" action={<Button onClick={() => retry()}>{t('Try again')}</Button>}>
      {t('This needs a signal. It opens by itself when the portal can be reached.')}
    </Notice>
  );
}

/** Time enough for an own phone to answer from its copy. */
const MOMENT_MS = 1000;

/** With no signal a read may hang, and never have an error to show. */
function Doubtful({ retry }: { retry: () => unknown }) {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), MOMENT_MS);
    return () => clearTimeout(timer);
  }, []);
  return waited ? <NeedsSignal retry={retry} /> : <Loading />;
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data> | UseInfiniteQueryResult<Data>;
  children: (data: NoInfer<Data>) => ReactNode;
}

/** A query's data once it is there. A failed refresh takes away nothing that is on screen. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>) {
  const hasSignal = signal.useValue();
  if (data !== undefined) return children(data);
  if (isRefusal(error, 0)) return <NeedsSignal retry={refetch} />;
  if (!error) return hasSignal ? <Loading /> : <Doubtful retry={refetch} />;
  if (isRefusal(error, 403)) return <Reason error={error} />;
  return <Reason error={error} lead={t('Unable to fetch data')} retry={refetch} />;
}
