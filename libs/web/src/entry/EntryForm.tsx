import { MAX_ATTACHMENTS, type ServiceName } from '@hearth/contracts';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Stack from '@mui/material/Stack';
import { useIsMutating } from '@tanstack/react-query';
import type { BaseSyntheticEvent, ReactNode } from 'react';
import { FormProvider, useFormState } from 'react-hook-form';
import { t } from '../language/translate';
import { Inline } from '../ui/Card';
import { Notice } from '../ui/Notice';
import { Failure } from '../ui/states';
import { FieldControl } from './FieldControl';
import { FilesControl, UPLOADING } from './FilesControl';
import { ATTACHMENTS } from './typed';
import type { Entry } from './use-entry';

/** One error is plain at its field, which takes the focus. Several are also listed together. */
function ErrorSummary({ entry: { form, fields } }: { entry: Entry }) {
  const { errors } = useFormState({ control: form.control });
  const wrong = Object.entries(fields).filter(([name]) => errors[name]);
  if (wrong.length < 2) return null;
  return (
    <Notice tone="overdue">
      {t('Please check these fields:')}
      <Box component="ul" sx={{ my: 0.5, pl: 2.5 }}>
        {wrong.map(([name, { label }]) => (
          <li key={name}>
            <Link
              component="button"
              type="button"
              color="inherit"
              onClick={() => form.setFocus(name)}
              sx={{ font: 'inherit', py: 0.25 }}
            >
              {t(label)}
            </Link>
          </li>
        ))}
      </Box>
    </Notice>
  );
}

interface EntryFormProps {
  entry: Entry;
  service: ServiceName;
  /** Offers to attach files, beside the fields. */
  attachments?: boolean;
  onSubmit: (event: BaseSyntheticEvent) => Promise<void>;
  /** The buttons. None can be pressed while the form is being sent, or a file uploaded. */
  children: ReactNode;
}

export function EntryForm({ entry, service, attachments, onSubmit, children }: EntryFormProps) {
  const fields = Object.entries(entry.fields);
  const uploading = useIsMutating({ mutationKey: UPLOADING }) > 0;
  return (
    <FormProvider {...entry.form}>
      <Stack
        component="form"
        noValidate
        spacing={2}
        useFlexGap
        onSubmit={(event) => void onSubmit(event)}
      >
        {entry.resumed && (
          <Notice tone="neutral" action={<Button onClick={entry.clear}>{t('Start over')}</Button>}>
            {t('We kept what you typed earlier.')}
          </Notice>
        )}
        <ErrorSummary entry={entry} />
        {fields.map(([name, field]) => (
          <FieldControl
            key={name}
            {...{ name, field, service }}
            optional={!field.required && fields.length > 1}
          />
        ))}
        {attachments && (
          <FilesControl
            optional
            name={ATTACHMENTS}
            label={t('Attachments')}
            service={service}
            max={MAX_ATTACHMENTS}
          />
        )}
        {entry.failure && <Failure error={entry.failure} />}
        <Box
          component="fieldset"
          disabled={entry.sending || uploading}
          sx={{ border: 0, m: 0, p: 0, minWidth: 0, '&:disabled': { opacity: 0.6 } }}
        >
          <Inline>{children}</Inline>
        </Box>
      </Stack>
    </FormProvider>
  );
}
