import { requestPath, type RequestKind, type RequestThread } from '@hearth/contracts';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { t } from '../language/translate';
import { tones } from '../theme/tones';
import { Inline } from '../ui/Card';

const confirmations: Record<RequestKind, string> = {
  update: 'Request update emailed successfully',
  addition: 'Request addition emailed successfully',
  message: 'Email sent',
};

/** The form that had the focus is gone, so a screen reader is brought here. */
const takeFocus = (element: HTMLElement | null) => element?.focus();

interface RequestSentProps {
  request: RequestThread;
  workerName: string | undefined;
  /** What it asks for is in the record already. */
  stored: boolean;
  onClose?: () => void;
}

export function RequestSent({ request, workerName, stored, onClose }: RequestSentProps) {
  return (
    <Stack spacing={2} useFlexGap>
      <Box
        ref={takeFocus}
        tabIndex={-1}
        role="status"
        sx={{ ...tones.done, p: 2, borderRadius: 1, outline: 0 }}
      >
        <Typography sx={{ fontWeight: 600 }}>
          {t(stored ? 'Record created successfully' : confirmations[request.kind])}
        </Typography>
        <Typography>
          {t('Your reference number is {{reference}}.', { reference: request.reference })}
        </Typography>
      </Box>
      <Typography>
        {t(
          stored
            ? 'It is in the record now. {{who}} has been told.'
            : '{{who}} will read it and answer. The answer will be under My requests, and on your to-do list.',
          {
            who: workerName ?? t('The agency'),
          },
        )}
      </Typography>
      <Inline>
        {onClose && (
          <Button variant="contained" onClick={onClose}>
            {t('Done')}
          </Button>
        )}
        <Button variant="outlined" href={requestPath(request.service, request.id)}>
          {t('See the request')}
        </Button>
      </Inline>
    </Stack>
  );
}
