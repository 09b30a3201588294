import Box from '@mui/material/Box';
import { useQuery } from '@tanstack/react-query';
import { Refusal } from '../api/client';
import { t } from '../language/translate';
import { Unseen } from '../ui/Card';
import { Muted } from '../ui/Muted';
import { Loaded } from '../ui/states';

export function PdfPages({ url }: { url: string }) {
  const query = useQuery({
    queryKey: ['pdf', url],
    queryFn: () =>
      // An older browser cannot even load it.
      import('./draw-pdf')
        .then(({ drawPdf }) => drawPdf(url))
        .catch(() => {
          throw new Refusal(415, 'This PDF cannot be shown here. Download it to read it.');
        }),
    staleTime: 'static',
    gcTime: 0,
  });
  return (
    <Loaded query={query}>
      {({ pages, total }) => (
        <>
          {pages.map(({ number, picture, text }) => (
            <Box key={number} sx={{ position: 'relative', border: 1, borderColor: 'divider' }}>
              <img
                src={picture}
                alt={t('Page {{number}}', { number })}
                style={{ width: '100%', display: 'block' }}
              />
              <Unseen>{text}</Unseen>
            </Box>
          ))}
          {total > pages.length && (
            <Muted>{t('Download the file to read all {{total}} pages.', { total })}</Muted>
          )}
        </>
      )}
    </Loaded>
  );
}
