import { sentForm } from '@hearth/forms-contract';
import type { ChecklistItem, Submission } from '@hearth/provider-records-contract';
import {
  answer,
  api,
  borrow,
  Button,
  Card,
  formatMoment,
  Inline,
  Muted,
  Stack,
  Status,
  t,
  Typography,
  type Tone,
} from '@hearth/web';
import { ActionButton, FileViewer } from '@hearth/web/records';
import { useState } from 'react';
import { HOME, useHomeParams } from '../checks/calls';
import { isUnanswered, Unanswered } from '../references/Unanswered';
import { waitingFor } from './turns';
import { sentFileUrl } from './use-checklist';

const SentForm = borrow(sentForm);

const typed = { whiteSpace: 'pre-line', overflowWrap: 'anywhere' } as const;

/** A reference reads the same whatever staff made of it. */
function markOf({ kind, status, unsigned }: Submission): [Tone, string] {
  if (status === 'returned') return ['overdue', t('Returned')];
  if (status === 'asked') return ['waiting', t('Waiting')];
  if (status === 'expired') return ['overdue', t('No answer in time')];
  if (status === 'declined') return ['past', t('Gave no reference')];
  if (kind === 'reference') return ['done', t('Answered')];
  if (status === 'accepted') return ['done', t('Accepted')];
  return unsigned.length > 0
    ? ['waiting', t('Waiting for a signature')]
    : ['neutral', t('With the agency')];
}

/** All that a signature is for. */
export function Contents({ sent: { id, formId, files, note } }: { sent: Submission }) {
  const { providerId } = useHomeParams();
  return (
    <>
      {formId && <SentForm id={formId} />}
      {files
        .filter(({ name }) => !(formId && name.endsWith('.jpg')))
        .map((file) => (
          <FileViewer key={file.id} name={file.name} url={sentFileUrl(providerId, id, file.id)} />
        ))}
      {note && <Typography sx={typed}>{note}</Typography>}
    </>
  );
}

export function TakeBack({ sent }: { sent: Submission }) {
  const params = useHomeParams().of(sent.id);
  return (
    <ActionButton
      label={t('Take it back')}
      ask={{
        title: t('Take it back?'),
        text: t('It comes off your list, and you can send another.'),
      }}
      act={() => answer(api.POST(`${HOME}/checklist/submissions/{id}/withdrawal`, { params }))}
      done={t('Taken back')}
    />
  );
}

export function WhatWasSent({ item, sent }: { item: ChecklistItem; sent: Submission }) {
  const { kind, status, party, senderName, sentAt, reason, signatures, unsigned } = sent;
  const [shown, setShown] = useState(false);
  const [tone, mark] = markOf(sent);
  return (
    <Card>
      <Stack spacing={1} useFlexGap>
        <Inline sx={{ justifyContent: 'space-between' }}>
          <div>
            <Typography sx={{ ...typed, fontWeight: 600 }}>
              {party ?? t('Sent by {{name}}', { name: senderName ?? '' })}
            </Typography>
            <Muted>{formatMoment(sentAt)}</Muted>
          </div>
          <Status tone={tone}>{mark}</Status>
        </Inline>
        {status === 'returned' && <Typography sx={typed}>{reason}</Typography>}
        {signatures.map(({ memberId, name, at }) => (
          <Muted key={memberId}>
            {t('Signed by {{name}}, {{when}}', { name, when: formatMoment(at) })}
          </Muted>
        ))}
        {unsigned.length > 0 && (
          <Muted>
            {waitingFor(sent)}.{' '}
            {t('Someone with no login can ask your worker for one, or sign on paper.')}
          </Muted>
        )}
        {isUnanswered(sent) && item.maySend && <Unanswered sent={sent} />}
        {kind !== 'reference' && (
          <Inline>
            <Button aria-expanded={shown} onClick={() => setShown(!shown)}>
              {t('See what was sent')}
            </Button>
            {status === 'sent' && item.maySend && <TakeBack sent={sent} />}
          </Inline>
        )}
        {shown && <Contents sent={sent} />}
      </Stack>
    </Card>
  );
}
