import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useId, type ReactNode } from 'react';
import { Inline } from './Card';
import { focusScreen } from './focus';
import { Muted } from './Muted';

interface PageProps {
  title: string;
  /** The h1, where it is a name that should stay out of the browser's history. */
  heading?: string;
  /** Stands before the heading. */
  picture?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** The focus has waited at the top of the content while the screen loaded. */
function takeOver(heading: HTMLElement | null) {
  if (heading && document.activeElement?.matches('main')) focusScreen();
}

/** On a phone, buttons with a frame fill their lines, so that two on top of each other are as wide. */
const filling = {
  flexGrow: { xs: 1, sm: 0 },
  '& > :is(.MuiButton-contained, .MuiButton-outlined)': { flexGrow: { xs: 1, sm: 0 } },
};

/** A screen: its one h1, its page title, and its main buttons. */
export function Page({ title, heading = title, picture, lead, actions, children }: PageProps) {
  return (
    <Stack spacing={2.5} useFlexGap>
      <title>{`${title} · Hearth`}</title>
      <Inline sx={{ justifyContent: 'space-between', rowGap: 1.5 }}>
        {picture}
        <Box sx={{ minWidth: 0, flex: `1 1 ${picture ? 8 : 14}rem` }}>
          {/* A screen reader says a new heading that takes the focus, but not new words in the old one. */}
          <Typography key={heading} variant="h1" ref={takeOver}>
            {heading}
          </Typography>
          {lead && <Muted sx={{ mt: 0.5, fontSize: '0.9375rem' }}>{lead}</Muted>}
        </Box>
        {actions && <Inline sx={filling}>{actions}</Inline>}
      </Inline>
      {children}
    </Stack>
  );
}

export function Part({
  title,
  actions,
  children,
}: Omit<PageProps, 'heading' | 'picture' | 'lead'>) {
  const id = useId();
  return (
    <Stack component="section" aria-labelledby={id} spacing={1.25} useFlexGap>
      <Inline sx={{ justifyContent: 'space-between' }}>
        <Typography variant="h2" id={id} sx={{ minWidth: 0 }}>
          {title}
        </Typography>
        {actions && <Inline sx={{ columnGap: 0.5 }}>{actions}</Inline>}
      </Inline>
      {children}
    </Stack>
  );
}
