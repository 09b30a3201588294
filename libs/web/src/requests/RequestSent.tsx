import { requestPath, type RequestKind, type RequestThread } from '@hearth/contracts';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { t } from '../language/translate';
import { MailStatus, useDelivery } from '../mail/MailStatus';
import { Inline } from '../ui/Card';
import { Receipt } from '../ui/Receipt';
import { ReplyPromise } from './ReplyPromise';

const confirmations: Record<RequestKind, string> = {
  update: 'Request update emailed successfully',
  addition: 'Request addition emailed successfully',
  message: 'Email sent',
};

interface RequestSentProps {
  request: RequestThread;
  answeredBy: string | null;
  /** What it asks for is in the record already. */
  stored: boolean;
  onClose?: () => void;
}

export function RequestSent({ request, answeredBy, stored, onClose }: RequestSentProps) {
  const who = answeredBy ?? t('The agency');
  const mailed = useDelivery(request.id) === 'sent';
  const isMessage = request.kind === 'message';
  const arrived = isMessage ? '{{who}} has your message' : '{{who}} has your request';
  const title = mailed ? confirmations[request.kind] : arrived;
  return (
    <Stack spacing={2} useFlexGap>
      <Receipt title={t(stored ? 'Record created successfully' : title, { who })}>
        {t('Your reference number is {{reference}}.', { reference: request.reference })}
      </Receipt>
      <MailStatus
        about={request.id}
        sent={null}
        otherwise={t('{{who}} sees it in the portal all the same.', { who })}
      />
      <Typography>
        {t(
          stored
            ? 'It is in the record now. {{who}} has been told.'
            : '{{who}} will read it and answer. The answer will be under Messages, and on your to-do list.',
          { who },
        )}
      </Typography>
      <ReplyPromise {...request} />
      <Inline>
        {onClose && (
          <Button variant="contained" onClick={onClose}>
            {t('Done')}
          </Button>
        )}
        <Button variant="outlined" href={requestPath(request.service, request.id)}>
          {isMessage ? t('See the conversation') : t('See the request')}
        </Button>
      </Inline>
    </Stack>
  );
}
