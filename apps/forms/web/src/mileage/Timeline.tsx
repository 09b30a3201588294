import { isFamily } from '@hearth/contracts';
import { claimLabels, type Claim } from '@hearth/forms-contract';
import {
  Box,
  Card,
  formatMoment,
  Icon,
  Muted,
  Stack,
  t,
  tones,
  Typography,
  useCaller,
} from '@hearth/web';
import { mdiAlertCircleOutline, mdiCheckCircleOutline, mdiCircleOutline } from '@mdi/js';

const ahead = [
  { after: 'submitted', title: 'With the worker' },
  { after: 'field-approved', title: 'With Contract Services' },
  { after: 'approved', title: 'Paid', text: 'On the payment schedule' },
];

function Step({
  icon,
  color,
  title,
  children,
}: {
  icon: string;
  color?: string;
  title: string;
  children: string;
}) {
  return (
    <Stack component="li" direction="row" spacing={1.5}>
      <Icon path={icon} sx={{ color: color ?? 'text.secondary' }} />
      <Box sx={{ minWidth: 0 }}>
        <Typography sx={{ fontWeight: 600 }}>{title}</Typography>
        <Muted sx={{ whiteSpace: 'pre-wrap' }}>{children}</Muted>
      </Box>
    </Stack>
  );
}

export function Timeline({ steps, status, paidOn }: Claim) {
  const waiting = isFamily(useCaller()) ? t('Nothing for you to do') : t('Waiting for a decision');
  const from = ahead.findIndex(({ after }) => after === status);
  return (
    <Card>
      <Stack component="ol" aria-label={t('Its way to payment')} spacing={2} sx={{ m: 0, p: 0 }}>
        {steps.map((step, index) => {
          const stopped = step.status === 'returned' || step.status === 'denied';
          return (
            <Step
              key={index}
              icon={stopped ? mdiAlertCircleOutline : mdiCheckCircleOutline}
              color={tones[stopped ? 'overdue' : 'done'].color}
              title={t(claimLabels[step.status])}
            >
              {[
                t('{{when}} by {{name}}', { when: formatMoment(step.at), name: step.byName }),
                // Only the note of a payment is the portal's own.
                paidOn && step.status === 'paid'
                  ? t('Payment date: {{date, day}}', { date: paidOn })
                  : step.note,
              ]
                .filter(Boolean)
                .join('\n')}
            </Step>
          );
        })}
        {from >= 0 &&
          ahead.slice(from).map(({ title, text }) => (
            <Step key={title} icon={mdiCircleOutline} title={t(title)}>
              {text ? t(text) : waiting}
            </Step>
          ))}
      </Stack>
    </Card>
  );
}
