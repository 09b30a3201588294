import { Inline, Muted, t } from '@hearth/web';
import { DownloadButton } from '@hearth/web/records';

export function AnswersDownload({ designId }: { designId: string }) {
  const url = `/api/forms/answers/${designId}`;
  return (
    <>
      <Muted>
        {t(
          'Every answer to every version, from all the homes that you reach. A form with repeating rows has a line for each.',
        )}
      </Muted>
      <Inline>
        <DownloadButton variant="outlined" url={`${url}?format=xlsx`}>
          {t('Download for Excel')}
        </DownloadButton>
        <DownloadButton url={`${url}?format=csv`}>{t('Download as CSV')}</DownloadButton>
      </Inline>
    </>
  );
}
