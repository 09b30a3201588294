import { Box, Card, Page, Stack } from '@hearth/web';
import type { ComponentProps } from 'react';

/** A screen that is one small card. */
export function Narrow({ children, ...page }: ComponentProps<typeof Page>) {
  return (
    <Box sx={{ maxWidth: 480, mx: 'auto' }}>
      <Page {...page}>
        <Card>
          <Stack spacing={2} useFlexGap>
            {children}
          </Stack>
        </Card>
      </Page>
    </Box>
  );
}
