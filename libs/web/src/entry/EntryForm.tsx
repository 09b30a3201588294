import { MAX_ATTACHMENTS } from '@hearth/contracts';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useIsMutating } from '@tanstack/react-query';
import type { BaseSyntheticEvent, ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { t } from '../language/translate';
import { Inline } from '../ui/Card';
import { singleClicks } from '../ui/clicks';
import { Notice } from '../ui/Notice';
import { Question } from '../ui/Question';
import { Failure } from '../ui/states';
import { ConflictChoice } from './ConflictChoice';
import { ErrorSummary } from './ErrorSummary';
import { Controls } from './FieldControl';
import { FilesControl, UPLOADING } from './FilesControl';
import { FormPlace, type Place } from './place';
import { ATTACHMENTS } from './typed';
import type { Entry } from './use-entry';

interface EntryFormProps {
  entry: Entry;
  /** Needed by a form that has files, or that points to rows. */
  place?: Place;
  /** Offers to attach files, beside the fields. */
  attachments?: boolean;
  /** The form's own arrangement of `Controls`, in place of all its fields one under another. */
  layout?: ReactNode;
  onSubmit: (event: BaseSyntheticEvent) => Promise<void>;
  /** The buttons. None can be pressed while the form is being sent, or a file uploaded. */
  children: ReactNode;
}

export function EntryForm({
  entry,
  place,
  attachments,
  layout,
  onSubmit,
  children,
}: EntryFormProps) {
  const uploading = useIsMutating({ mutationKey: UPLOADING }) > 0;
  return (
    <FormProvider {...entry.form}>
      <FormPlace value={place}>
        <Stack
          component="form"
          method="post"
          noValidate
          spacing={2}
          useFlexGap
          onSubmit={(event) => {
            // React passes the event of a form in a dialog on to the form that opened it.
            event.stopPropagation();
            void onSubmit(event);
          }}
        >
          {entry.resumed && (
            <Notice
              tone="neutral"
              action={<Button onClick={entry.clear}>{t('Start over')}</Button>}
            >
              {t('We kept what you typed earlier.')}
            </Notice>
          )}
          <ErrorSummary entry={entry} />
          {layout ?? <Controls fields={entry.fields} />}
          {attachments && (
            <FilesControl
              optional
              name={ATTACHMENTS}
              label={t('Attachments')}
              max={MAX_ATTACHMENTS}
            />
          )}
          {entry.failure && <Failure error={entry.failure} />}
          <Box
            component="fieldset"
            {...singleClicks}
            disabled={entry.sending || uploading}
            sx={{ border: 0, m: 0, p: 0, minWidth: 0, '&:disabled': { opacity: 0.6 } }}
          >
            <Inline>{children}</Inline>
          </Box>
        </Stack>
        {entry.conflict && (
          <Question title={t('This was changed while you were editing')}>
            <ConflictChoice {...entry.conflict} onChosen={entry.choose} />
          </Question>
        )}
      </FormPlace>
    </FormProvider>
  );
}
