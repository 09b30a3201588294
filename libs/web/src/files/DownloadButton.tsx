import { mdiDownload } from '@mdi/js';
import Button, { type ButtonProps } from '@mui/material/Button';
import { useEffect, useEffectEvent } from 'react';
import { answer, call } from '../api/client';
import { useAction } from '../api/use-action';
import { t } from '../language/translate';
import { announce, speak } from '../ui/announcements';
import { Icon } from '../ui/Icon';
import { explain } from '../ui/states';
import { saveFile } from './save-file';

function nameIn({ headers }: Response): string {
  const header = headers.get('content-disposition') ?? '';
  const [, encoded] = /; filename\*=UTF-8''([^;"]+)$/.exec(header) ?? [];
  const [, quoted = ''] = /; filename="(.*)"/.exec(header) ?? [];
  return encoded ? decodeURIComponent(encoded) : quoted.replace(/\\(.)/g, '$1');
}

interface DownloadButtonProps extends ButtonProps {
  url: string;
  /** Without it, the file keeps the name that the server gives it. */
  name?: string;
  /** It starts without a press. */
  atOnce?: boolean;
  /** Called after a download that started so, unless the person has moved on. */
  onDone?: () => void;
}

/** For a file that takes a moment to make. It says so meanwhile, and a failure leaves the page as it is. */
export function DownloadButton({
  url,
  name,
  atOnce,
  onDone,
  children,
  ...button
}: DownloadButtonProps) {
  const download = useAction({
    async mutationFn() {
      speak(t('Preparing…'));
      const asked = call<Blob>('get', url, { parseAs: 'blob' });
      return { file: await answer(asked), given: nameIn((await asked).response) };
    },
    gcTime: 0,
    onSuccess: ({ file, given }) => saveFile(file, name ?? given),
    onError: (error) => announce(explain(error)),
  });
  const start = useEffectEvent(() => download.mutate(undefined, { onSuccess: onDone }));
  useEffect(() => {
    if (atOnce) start();
  }, [atOnce]);
  return (
    <Button
      {...button}
      startIcon={<Icon path={mdiDownload} />}
      data-href={url}
      aria-busy={download.isPending}
      onClick={() => download.mutate()}
    >
      {download.isPending ? t('Preparing…') : children}
    </Button>
  );
}
