import { Card, Stack } from '@hearth/web';
import type { ReactNode } from 'react';

export const Sheaf = ({ children }: { children: ReactNode }) => (
  <Card>
    <Stack spacing={2} useFlexGap>
      {children}
    </Stack>
  </Card>
);
