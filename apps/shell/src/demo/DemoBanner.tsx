import { accountPaths } from '@hearth/gateway-contract';
import { Box, Link, t, tones, usePortal } from '@hearth/web';

export function DemoBanner({ signedIn = false }: { signedIn?: boolean }) {
  if (!usePortal().data?.demo) return null;
  return (
    <Box
      component="aside"
      aria-label={t('Demo')}
      sx={{ ...tones.waiting, px: 1, py: 0.75, fontSize: '0.8125rem', textAlign: 'center' }}
    >
      <b>{t('Demo')}</b>: {t('everyone here is made up.')}{' '}
      {signedIn && (
        <Link href={accountPaths.mailbox} color="inherit">
          {t('Mailbox')}
        </Link>
      )}
    </Box>
  );
}
