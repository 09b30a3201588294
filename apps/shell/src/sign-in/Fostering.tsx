import { contentPaths } from '@hearth/content-management-contract';
import { formPaths } from '@hearth/forms-contract';
import { Box, Button, Muted, Stack, t, Typography, usePortal } from '@hearth/web';
import type { ReactNode } from 'react';

/** A screen with an invitation to foster beside it or, on a phone, under it. */
export function WithFostering({ children }: { children: ReactNode }) {
  const { data: portal, isPending } = usePortal();
  const agency = portal?.agencyName;
  return (
    <Box
      sx={{
        display: 'grid',
        gap: { xs: 3, md: 6 },
        gridTemplateColumns: { md: '1fr 1fr' },
        alignItems: 'center',
      }}
    >
      <div>{children}</div>
      <Stack spacing={1.5}>
        <Typography variant="h2">{t('Thinking about fostering?')}</Typography>
        <Muted sx={{ fontSize: '1rem', minHeight: '3lh' }}>
          {agency &&
            t(
              'This is where the foster and kinship families of {{agency}} keep up with their records and their worker. There is room for you too.',
              { agency },
            )}
        </Muted>
        <Button variant="outlined" href={contentPaths.whoWeAre}>
          {t('Learn more')}
        </Button>
        <Button variant="outlined" href={formPaths.referral}>
          {t("I'm ready to start")}
        </Button>
        <Button
          variant="outlined"
          href={formPaths.publicPowerOfYou}
          sx={{ visibility: isPending ? 'hidden' : 'visible' }}
        >
          {portal?.referralProgram ?? t('Refer a family')}
        </Button>
        <Button href={formPaths.inquiry}>{t('Ask us to get in touch')}</Button>
      </Stack>
    </Box>
  );
}
