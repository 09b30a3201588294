// What a section and a question have alike: a line that opens, its faults, and its buttons.
import type { FormSection, Question } from '@hearth/forms-contract';
import {
  Box,
  Button,
  ButtonBase,
  Icon,
  Inline,
  Muted,
  t,
  tones,
  Typography,
  Unseen,
} from '@hearth/web';
import { mdiAlertCircleOutline, mdiChevronDown, mdiChevronUp } from '@mdi/js';
import type { ReactNode } from 'react';
import { add, copyOf, itemsOf, remove, type List } from './edits';
import { nameOf } from './words';
import { useTools } from './workbench';

/** `faults` has one on each line. */
export const Faults = ({ faults }: { faults: string }) =>
  faults && (
    <Box
      sx={{
        ...tones.waiting,
        display: 'flex',
        gap: 1,
        m: 1,
        mt: 0,
        px: 1.25,
        py: 0.75,
        borderRadius: 1,
      }}
    >
      <Icon path={mdiAlertCircleOutline} fontSize="small" />
      <Typography variant="body2" sx={{ whiteSpace: 'pre-line', minWidth: 0 }}>
        {faults}
      </Typography>
    </Box>
  );

interface PartLineProps {
  handle: ReactNode;
  title: string;
  summary: string;
  isSection?: boolean;
  isOpen: boolean;
  onToggle: () => void;
}

export const PartLine = ({
  handle,
  title,
  summary,
  isSection,
  isOpen,
  onToggle,
}: PartLineProps) => (
  <Box sx={{ display: 'flex', alignItems: 'flex-start' }}>
    {handle}
    <Box component={isSection ? 'h2' : 'div'} sx={{ flex: 1, minWidth: 0, m: 0, font: 'inherit' }}>
      <ButtonBase
        aria-expanded={isOpen}
        onClick={onToggle}
        sx={{
          width: '100%',
          minHeight: 44,
          py: 0.75,
          pr: 1,
          gap: 1,
          textAlign: 'start',
          borderRadius: 1,
        }}
      >
        <Box component="span" sx={{ flex: 1, minWidth: 0, '& > *': { display: 'block' } }}>
          <Typography component="span" variant={isSection ? 'h2' : 'h3'}>
            {title}
          </Typography>{' '}
          <Muted component="span">{summary}</Muted>
        </Box>
        <Icon path={isOpen ? mdiChevronUp : mdiChevronDown} color="action" />
      </ButtonBase>
    </Box>
  </Box>
);

export function PartButtons({ list, part }: { list: List; part: FormSection | Question }) {
  const { edit, discard, open } = useTools();
  const title = nameOf(part);
  function duplicate() {
    const copy = copyOf(part);
    edit((draft) =>
      add(draft, list, copy, itemsOf(draft, list).findIndex(({ key }) => key === part.key) + 1),
    );
    open(copy.key, 'label');
  }
  function takeOut() {
    discard(t('Removed “{{title}}”.', { title }), (draft) => remove(draft, list, part.key));
    open(list.name === 'columns' ? list.of : null);
  }
  return (
    <Inline>
      <Button onClick={duplicate}>
        {t('Duplicate')}
        <Unseen> {title}</Unseen>
      </Button>
      <Button color="error" onClick={takeOut}>
        {t('Remove')}
        <Unseen> {title}</Unseen>
      </Button>
    </Inline>
  );
}
