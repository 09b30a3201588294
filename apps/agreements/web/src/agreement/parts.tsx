import {
  agreementLabels,
  HANDLE_AGREEMENTS,
  type Agreement,
  type AgreementStatus,
} from '@hearth/agreements-contract';
import { formatCents } from '@hearth/contracts';
import {
  Card,
  Day,
  language,
  Notice,
  Stack,
  Status,
  t,
  useCan,
  useHomeId,
  type Tone,
} from '@hearth/web';
import { BothLanguages, DownloadButton, Facts } from '@hearth/web/records';
import type { ComponentProps } from 'react';
import { homePath } from './paths';

const statusTones: Record<AgreementStatus, Tone> = {
  issued: 'waiting',
  signed: 'neutral',
  completed: 'done',
  rejected: 'overdue',
  withdrawn: 'past',
};

export const AgreementState = ({ status }: { status: AgreementStatus }) => (
  <Status tone={statusTones[status]}>{t(agreementLabels[status])}</Status>
);

/** Tells staff why they cannot acknowledge an agreement as it is. */
export function WhyNotAcknowledge({ status, outdated, acknowledgeable }: Agreement) {
  if (!useCan(HANDLE_AGREEMENTS)) return null;
  if (outdated)
    return (
      <Notice tone="waiting">
        {t('The rate or the begin date has changed since this agreement was issued. Replace it.')}
      </Notice>
    );
  return (
    status === 'signed' &&
    !acknowledgeable && (
      <Notice tone="neutral">
        {t('You filed the paper copy, so someone else must acknowledge it.')}
      </Notice>
    )
  );
}

export const dailyRate = (rate: number | null) =>
  rate === null ? null : t('{{rate}} a day', { rate: formatCents(rate) });

type PdfButtonProps = Omit<ComponentProps<typeof DownloadButton>, 'url' | 'name'> & {
  id: string;
};

export function PdfButton({ id, ...button }: PdfButtonProps) {
  const url = `${homePath(useHomeId())}/agreements/${id}/pdf`;
  return <DownloadButton {...button} url={url} />;
}

/** What is being agreed to, and nothing of who has answered. */
export function Terms({ childName, startDate, rate, admissionsStaff, text, spanish }: Agreement) {
  const readsSpanish = language() === 'es';
  return (
    <Card>
      <Stack spacing={2.5} useFlexGap>
        <Facts
          facts={[
            { label: t('Child'), value: childName },
            { label: t('Starts on'), value: <Day date={startDate} /> },
            { label: t('Rate'), value: dailyRate(rate) },
            { label: t('Admissions staff'), value: admissionsStaff },
          ]}
        />
        {readsSpanish && !spanish && (
          <Notice tone="neutral">
            {t(
              'The agreement is a legal record, and is in English. Ask your worker about anything that you do not understand.',
            )}
          </Notice>
        )}
        <BothLanguages html={text} spanish={readsSpanish ? spanish : null} />
      </Stack>
    </Card>
  );
}
