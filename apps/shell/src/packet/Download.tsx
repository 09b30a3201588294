import type { PacketRun } from '@hearth/gateway-contract';
import {
  answer,
  api,
  Button,
  Icon,
  Inline,
  Loading,
  Notice,
  readQuery,
  t,
  useQuery,
  withSearch,
} from '@hearth/web';
import { ActionButton, Bar, singleClicks } from '@hearth/web/records';
import { mdiDownload } from '@mdi/js';
import { useEffect, useState } from 'react';

const POLL_MS = 1000;
const START_MS = 20_000;

function Outcome({ run: { state, files, lost } }: { run: PacketRun }) {
  if (state === 'canceled')
    return <Notice tone="neutral">{t('The download was canceled.')}</Notice>;
  if (state === 'failed')
    return <Notice tone="overdue">{t('The download broke off. Please try again.')}</Notice>;
  return lost > 0 ? (
    <Notice tone="waiting">
      {t(
        'The packet is in your downloads, but is not whole. Its first page names what could not be put in ({{lost}}).',
        { lost },
      )}
    </Notice>
  ) : (
    <Notice tone="done">
      {t('The packet is in your downloads. Files: {{files}}.', { files })}
    </Notice>
  );
}

function Running({ run: { homes, homesDone, files } }: { run: PacketRun }) {
  const cancel = (
    <ActionButton
      variant="outlined"
      label={t('Cancel')}
      act={() => answer(api.DELETE('/api/packet/progress'))}
    />
  );
  return (
    <div>
      <Notice tone="neutral" action={cancel}>
        {t('Making the packet: home {{home}} of {{homes}}.', {
          home: Math.min(homes, Math.floor(homesDone) + 1),
          homes,
        })}{' '}
        <span aria-live="off">{t('Files so far: {{files}}.', { files })}</span>
      </Notice>
      <Bar share={homesDone / homes} />
    </div>
  );
}

/** The browser saves the file as it comes, so the page has to ask the server how far it is. */
export function Download({
  homes,
  from,
  to,
}: {
  homes: { id: string }[];
  from: string;
  to: string;
}) {
  // The run that was the last before the press, and is of no interest.
  const [pressed, setPressed] = useState<{ after?: string; late?: boolean }>();
  const progress = useQuery({
    ...readQuery('/api/packet/progress'),
    staleTime: 0,
    refetchIntervalInBackground: true,
    refetchInterval({ state: { data } }) {
      const awaited = pressed && !pressed.late && data?.run?.id === pressed.after;
      return (awaited || data?.run?.state === 'running') && POLL_MS;
    },
  });
  const run = progress.data?.run ?? undefined;
  const awaited = pressed !== undefined && run?.id === pressed.after;
  const starting = awaited && !pressed.late;
  useEffect(() => {
    if (!starting) return undefined;
    const timer = setTimeout(() => setPressed((was) => ({ ...was, late: true })), START_MS);
    return () => clearTimeout(timer);
  }, [starting]);
  // One that was begun before this page opened.
  if (run?.state === 'running' && !pressed) setPressed({});

  if (progress.isPending) return <Loading />;
  if (run?.state === 'running') return <Running run={run} />;
  if (starting) return <Notice tone="neutral">{t('Preparing…')}</Notice>;
  return (
    <>
      {awaited && (
        <Notice tone="overdue">{t('The download did not start. Please try again.')}</Notice>
      )}
      {pressed && !awaited && run && <Outcome run={run} />}
      <Inline>
        <Button
          {...singleClicks}
          variant="contained"
          download
          href={withSearch('/api/packet', { homes: homes.map(({ id }) => id).join(), from, to })}
          startIcon={<Icon path={mdiDownload} />}
          // The link must outlast its click.
          onClick={() => setTimeout(() => setPressed({ after: run?.id }))}
        >
          {t('Download the packet')}
        </Button>
      </Inline>
    </>
  );
}
