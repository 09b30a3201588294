import { mdiPaperclip } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { Ref } from 'react';
import { t } from '../language/translate';
import { speak } from '../ui/announcements';
import { Icon } from '../ui/Icon';
import { Labeled, type Labeling } from '../ui/inputs';

interface FilePickerProps extends Labeling {
  accept: string;
  multiple?: boolean;
  busy?: boolean;
  inputRef?: Ref<HTMLInputElement>;
  onPick: (files: File[]) => void;
}

/** The browser's own file input, unseen, over something that looks like our other buttons. */
export function FilePicker({
  accept,
  multiple,
  busy,
  inputRef,
  onPick,
  ...labeling
}: FilePickerProps) {
  return (
    <Labeled {...labeling}>
      {(control) => (
        <Box
          sx={{
            position: 'relative',
            width: 'fit-content',
            borderRadius: 1,
            '&:has(:focus-visible)': { outline: '2px solid', outlineOffset: 2 },
            '& input': {
              position: 'absolute',
              inset: 0,
              width: '100%',
              opacity: 0,
              cursor: 'pointer',
            },
          }}
        >
          <Button
            aria-hidden
            tabIndex={-1}
            variant="outlined"
            startIcon={<Icon path={mdiPaperclip} />}
          >
            {busy ? t('Uploading…') : t('Choose a file')}
          </Button>
          <input
            {...{ ...control, accept, multiple }}
            type="file"
            ref={inputRef}
            aria-busy={busy}
            onChange={({ target }) => {
              const files = [...(target.files ?? [])];
              // So that choosing the same file again, once it is mended, counts as a change.
              target.value = '';
              if (files.length === 0) return;
              speak(t('Uploading…'));
              onPick(files);
            }}
          />
        </Box>
      )}
    </Labeled>
  );
}
