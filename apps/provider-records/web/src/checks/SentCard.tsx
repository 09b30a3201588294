import { joinNames, WITHHELD } from '@hearth/contracts';
import type { Submission } from '@hearth/provider-records-contract';
import {
  Card,
  formatMoment,
  Inline,
  Muted,
  Stack,
  Status,
  t,
  Typography,
  useHomeId,
  type Tone,
} from '@hearth/web';
import { DocumentView, FileViewer } from '@hearth/web/records';
import type { ReactNode } from 'react';
import { sentFileUrl } from '../checklist/use-checklist';
import { isUnanswered } from '../references/Unanswered';

function headingOf({ kind, party, date, time }: Submission) {
  if (kind === 'reference') return t('Reference from {{name}}', { name: party ?? '' });
  if (kind === 'waiver') return date ? t('Waiver until {{date, day}}', { date }) : t('Waiver');
  if (kind !== 'appointment' || !date) return kind === 'form' ? t('A form') : t('An upload');
  return time
    ? t('Visit on {{date, day}} at {{time, time}}', { date, time })
    : t('Visit on {{date, day}}', { date });
}

function markOf({ status, kind, unsigned }: Submission): [Tone, string] {
  if (status === 'accepted') return ['done', t('Recorded')];
  if (status === 'returned') return ['overdue', kind === 'waiver' ? t('Declined') : t('Returned')];
  if (status === 'declined') return ['past', t('Gave no reference')];
  if (status === 'expired') return ['overdue', t('No answer in time')];
  if (status === 'asked' || kind === 'waiver') return ['waiting', t('Waiting')];
  return unsigned.length > 0
    ? ['waiting', t('Waiting for a signature')]
    : ['neutral', t('To verify')];
}

export function SentStatus({ sent }: { sent: Submission }) {
  const [tone, mark] = markOf(sent);
  return <Status tone={tone}>{mark}</Status>;
}

const typed = { whiteSpace: 'pre-line', overflowWrap: 'anywhere' } as const;

/** Something that was sent for an item, whole, with what staff can do about it. */
export function SentCard({ sent, children }: { sent: Submission; children?: ReactNode }) {
  const providerId = useHomeId();
  const { id, senderName, sentAt, note, reason, files, blocks, signatures, unsigned } = sent;
  return (
    <Card>
      <Stack spacing={1.5} useFlexGap>
        <Inline sx={{ justifyContent: 'space-between' }}>
          <div>
            <Typography variant="h3" sx={typed}>
              {headingOf(sent)}
            </Typography>
            <Muted>
              {senderName}, {formatMoment(sentAt)}
            </Muted>
          </div>
          <SentStatus sent={sent} />
        </Inline>
        {sent.email && !isUnanswered(sent) && <Muted sx={typed}>{sent.email}</Muted>}
        {sent.withheld && <Typography>{t(WITHHELD)}</Typography>}
        {note && <Typography sx={typed}>{note}</Typography>}
        {reason && <Typography sx={typed}>{t('Reason: {{reason}}', { reason })}</Typography>}
        {children}
        {files.map((file) => (
          <FileViewer key={file.id} name={file.name} url={sentFileUrl(providerId, id, file.id)} />
        ))}
        {blocks.length > 0 && <DocumentView document={{ title: '', blocks }} />}
        {signatures.map(({ memberId, name, at }) => (
          <Muted key={memberId}>
            {t('Signed by {{name}}, {{when}}', { name, when: formatMoment(at) })}
          </Muted>
        ))}
        {unsigned.length > 0 && (
          <Muted>
            {t('This is not yet signed by {{names}}.', {
              names: joinNames(unsigned.map(({ name }) => name)),
            })}
          </Muted>
        )}
      </Stack>
    </Card>
  );
}
