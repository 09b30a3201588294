import { phrased, type FileSummary } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useMutation } from '@tanstack/react-query';
import { use } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { v4 as newId } from 'uuid';
import { isRefusal, Refusal } from '../api/client';
import { mustWait } from '../api/query-client';
import { signal } from '../api/signal';
import { FilePicker } from '../files/FilePicker';
import { t, tell } from '../language/translate';
import { holdFile, uploadFile } from '../outbox/files';
import { CallerContext } from '../session/session';
import { Unseen } from '../ui/Card';
import type { Labeling } from '../ui/inputs';
import { explain } from '../ui/states';
import { FilesCanWait, FilesGoNowhere, usePlace } from './place';

export const UPLOADING = ['upload'];

const kinds = {
  any: {
    accept: 'image/*,.heic,.heif,.pdf,.doc,.docx,.xls,.xlsx,.odt,.ods,.rtf,.txt',
    hint: 'A photo, a scan, a PDF, or a Word, Excel or text file, up to 25 MB.',
  },
  picture: { accept: 'image/*,.heic,.heif', hint: 'A photo, up to 25 MB.' },
  pdf: { accept: '.pdf', hint: 'A PDF, up to 25 MB.' },
};

/** An upload that takes longer is left to the outbox, and the person goes on. */
const WAIT_MS = 15_000;

/** Uploads a file or, for a form that can wait for a signal, keeps it on the device. */
function useSend(only: keyof typeof kinds) {
  const path = `${usePlace()}/files`;
  const [canWait, userId] = [use(FilesCanWait), use(CallerContext)?.id];
  const isTrial = use(FilesGoNowhere);
  return async (file: File) => {
    if (isTrial) return { id: newId(), name: file.name };
    if (!canWait || !userId) return uploadFile(path, file, only);
    const hold = () => holdFile({ userId, id: newId(), path, only }, file);
    if (!signal.get()) return hold();
    return uploadFile(path, file, only, { signal: AbortSignal.timeout(WAIT_MS) }).catch(
      (error: unknown) => (mustWait(error) ? hold() : Promise.reject(error)),
    );
  };
}

/** Of a file that a stored record holds, a form may know only the id. */
const named = ({ id, name }: FileSummary, index: number) => ({
  id,
  name: name === id ? t('Attached earlier ({{number}})', { number: index + 1 }) : name,
});

type WithFiles = Record<string, FileSummary[]>;

interface FilesControlProps extends Labeling {
  name: string;
  only?: keyof typeof kinds;
  /** With a limit of one, a new file takes the old one's place. */
  max: number;
}

/** Uploads each file as it is chosen, so that a refusal comes early and costs nothing typed. */
export function FilesControl({ name, only = 'any', max, ...labeling }: FilesControlProps) {
  const send = useSend(only);
  const { getValues } = useFormContext<WithFiles>();
  const { field, fieldState } = useController<WithFiles>({ name });
  const { value: attached, onChange, ref } = field;

  const upload = useMutation({
    mutationKey: UPLOADING,
    async mutationFn(files: File[]) {
      const staying = () => (max === 1 ? [] : getValues(name));
      if (staying().length + files.length > max) {
        throw new Refusal(400, phrased('Attach at most {{max}} files', { max }));
      }
      const refusals = [];
      for (const file of files) {
        try {
          const stored = await send(file);
          onChange([...staying(), stored]);
        } catch (error) {
          // One that is refused does not keep the others back.
          if (files.length === 1 || !(isRefusal(error, 413) || isRefusal(error, 415))) throw error;
          refusals.push(`${file.name}: ${explain(error)}`);
        }
      }
      if (refusals.length > 0)
        throw new Refusal(415, phrased('{{told}}', { told: refusals.join('\n') }));
    },
  });

  const { error } = fieldState;
  return (
    <div style={{ whiteSpace: 'pre-line' }}>
      <FilePicker
        {...labeling}
        hint={labeling.hint ?? t(kinds[only].hint)}
        error={upload.error ? explain(upload.error) : error?.message && tell(error)}
        accept={kinds[only].accept}
        multiple={max > 1}
        busy={upload.isPending}
        inputRef={ref}
        onPick={upload.mutate}
      />
      <div aria-live="polite">
        {attached.map(named).map((file) => (
          <Stack key={file.id} direction="row" spacing={1} sx={{ alignItems: 'center' }}>
            <Typography sx={{ minWidth: 0 }}>{file.name}</Typography>
            <Button
              sx={{ flex: 'none' }}
              onClick={() => onChange(attached.filter(({ id }) => id !== file.id))}
            >
              {t('Remove')}
              <Unseen> {file.name}</Unseen>
            </Button>
          </Stack>
        ))}
      </div>
    </div>
  );
}
