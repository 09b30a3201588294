import { mdiChevronRight } from '@mdi/js';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { tones, type Tone } from '../theme/tones';
import { Icon } from './Icon';

interface LinkRowProps {
  href: string;
  title: string;
  icon?: { path: string; tone: Tone };
  children?: ReactNode;
  /** In place of the arrow. */
  end?: ReactNode;
}

/** One of `Rows`, all of which is a link. */
export function LinkRow({ href, title, icon, children, end }: LinkRowProps) {
  return (
    <li>
      <ButtonBase
        href={href}
        sx={{ width: '100%', gap: 1.5, px: 2, py: 1.5, '&:hover': { bgcolor: 'action.hover' } }}
      >
        {icon && (
          <Box sx={{ ...tones[icon.tone], display: 'flex', p: 1.125, borderRadius: 1 }}>
            <Icon path={icon.path} fontSize="small" />
          </Box>
        )}
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography sx={{ fontWeight: 600, textWrap: 'balance' }}>{title}</Typography>
          {children}
        </Box>
        {end ?? <Icon path={mdiChevronRight} fontSize="small" />}
      </ButtonBase>
    </li>
  );
}
