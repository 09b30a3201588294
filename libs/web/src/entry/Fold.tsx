import { mdiChevronDown } from '@mdi/js';
import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { get, useFormState, useWatch } from 'react-hook-form';
import { Icon } from '../ui/Icon';
import { Muted } from '../ui/Muted';

interface FoldProps {
  title: string;
  /** The fields inside. An error in one of them opens the fold. */
  names: readonly string[];
  /** What is filled in, in a few words. */
  summarize: (typed: unknown[]) => string;
  /** It starts open. */
  open?: boolean;
  children: ReactNode;
}

const look = {
  bgcolor: 'background.paper',
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.2,
  '& > summary': {
    display: 'flex',
    alignItems: 'center',
    gap: 1,
    minHeight: 48,
    px: 2,
    py: 1,
    cursor: 'pointer',
    listStyle: 'none',
  },
  '&[open] > summary > svg': { rotate: '180deg' },
};

/** A part of a form that is seldom needed. */
export function Fold({ title, names, summarize, open: startsOpen = false, children }: FoldProps) {
  const [open, setOpen] = useState(startsOpen);
  const { errors } = useFormState({ name: [...names] });
  const typed = useWatch({ name: [...names] });
  return (
    <Box
      component="details"
      sx={look}
      open={open || names.some((name) => get(errors, name))}
      onToggle={({ currentTarget }: { currentTarget: HTMLDetailsElement }) =>
        setOpen(currentTarget.open)
      }
    >
      <summary>
        <Box component="span" sx={{ flex: 1, minWidth: 0, fontWeight: 600 }}>
          {title}
        </Box>
        <Muted component="span" noWrap sx={{ maxWidth: '40%' }}>
          {summarize(typed)}
        </Muted>
        <Icon path={mdiChevronDown} fontSize="small" />
      </summary>
      <Stack role="group" aria-label={title} spacing={2} useFlexGap sx={{ p: 2, pt: 0.5 }}>
        {children}
      </Stack>
    </Box>
  );
}
