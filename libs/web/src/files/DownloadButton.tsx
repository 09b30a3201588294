import { mdiDownload } from '@mdi/js';
import Button, { type ButtonProps } from '@mui/material/Button';
import { useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { answer, call } from '../api/client';
import { t } from '../language/translate';
import { announce } from '../ui/announcements';
import { Icon } from '../ui/Icon';
import { explain } from '../ui/states';

const KEPT_MS = 60_000;

/** For a file that takes a moment to make. It says so meanwhile, and a failure leaves the page as it is. */
export function DownloadButton({
  url,
  name,
  atOnce,
  children,
  ...button
}: ButtonProps & { url: string; name: string; atOnce?: boolean }) {
  const download = useMutation({
    mutationFn: () => answer(call<Blob>('get', url, { parseAs: 'blob' })),
    gcTime: 0,
    onSuccess(file) {
      const link = Object.assign(document.createElement('a'), {
        href: URL.createObjectURL(file),
        download: name,
      });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
    },
    onError: (error) => announce(explain(error)),
  });
  const { mutate } = download;
  useEffect(() => {
    if (atOnce) mutate();
  }, [atOnce, mutate]);
  return (
    <Button
      {...button}
      startIcon={<Icon path={mdiDownload} />}
      aria-busy={download.isPending}
      onClick={() => download.isPending || download.mutate()}
    >
      {download.isPending ? t('Preparing…') : children}
    </Button>
  );
}
