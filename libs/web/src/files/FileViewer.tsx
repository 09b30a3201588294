import { mdiDownload } from '@mdi/js';
import Button from '@mui/material/Button';
import { t } from '../language/translate';
import { Inline } from '../ui/Card';
import { Icon } from '../ui/Icon';
import { Muted } from '../ui/Muted';
import { onDemand } from '../ui/on-demand';

const PdfPages = onDemand(async () => (await import('./PdfPages')).PdfPages);

/** The server names a stored file by its content, so the ending can be trusted. */
export function FileViewer({ name, url }: { name: string; url: string }) {
  const type = name.split('.').at(-1);
  return (
    <>
      <Inline sx={{ justifyContent: 'space-between' }}>
        <Muted sx={{ minWidth: 0 }}>{name}</Muted>
        <Button variant="contained" href={url} startIcon={<Icon path={mdiDownload} />}>
          {t('Download')}
        </Button>
      </Inline>
      {type === 'pdf' && <PdfPages url={url} />}
      {type === 'jpg' && (
        <img src={url} alt={name} style={{ maxWidth: '100%', alignSelf: 'center' }} />
      )}
      {type !== 'pdf' && type !== 'jpg' && <Muted>{t('Download this file to read it.')}</Muted>}
    </>
  );
}
