import { caseTeam } from '@hearth/children-contract';
import { MAX_MESSAGE_LENGTH, type Row } from '@hearth/contracts';
import { answer, api, Button, Muted, Receipt, t, useHomeId } from '@hearth/web';
import {
  FieldsForm,
  FormButton,
  MailStatus,
  Sheet,
  useAsks,
  useOpenForm,
  useOwner,
  WithRow,
} from '@hearth/web/records';
import { useState } from 'react';
import { ChildSection } from './ChildSection';

function Message({ member, onClose }: { member: Row; onClose: () => void }) {
  const path = { providerId: useHomeId(), childId: useOwner().childId ?? '', id: member.id };
  const [sent, setSent] = useState<{ id: string; reference: string }>();
  const name = String(member['name']);
  if (sent) {
    return (
      <>
        <Receipt tone="neutral">{t('Your reference number is {{reference}}.', sent)}</Receipt>
        <MailStatus
          about={sent.id}
          sent={t('Email sent. {{name}} will answer to your email address.', { name })}
          otherwise={t('{{name}} has not seen your message. Please phone instead.', { name })}
        />
        <Button variant="contained" onClick={onClose}>
          {t('Done')}
        </Button>
      </>
    );
  }
  return (
    <>
      <Muted>
        {t(
          'This goes to {{name}} as ordinary email, so leave out what is private about the child.',
          { name },
        )}
      </Muted>
      <FieldsForm
        renews
        draftName={`team ${member.id}`}
        fields={{
          text: {
            kind: 'text',
            label: 'Message',
            required: true,
            multiline: true,
            max: MAX_MESSAGE_LENGTH,
          },
        }}
        submitLabel={t('Send')}
        send={({ id, values }) =>
          answer(
            api.POST(
              '/api/children/providers/{providerId}/children/{childId}/case-team/{id}/messages',
              { params: { path }, body: { id, ...values } },
            ),
          ).then(({ reference }) => ({ id, reference }))
        }
        onSent={setSent}
        onClose={onClose}
      />
    </>
  );
}

function MessageSheet() {
  const { form, rowId, close } = useOpenForm();
  if (!useAsks() || form !== 'write' || !rowId) return null;
  return (
    <Sheet title={t('Write to the case team')} onClose={close}>
      <WithRow section={caseTeam} id={rowId}>
        {(member) => <Message member={member} onClose={close} />}
      </WithRow>
    </Sheet>
  );
}

export function CaseTeam() {
  const writes = useAsks();
  return (
    <ChildSection
      section={caseTeam}
      columns={['name', 'role', 'phone', 'beginDate', 'endDate']}
      empty={t('The people who work on this case will appear here once staff record them.')}
      actions={({ id, name, email, ended }) =>
        writes &&
        !ended &&
        (email ? (
          <FormButton opens="write" rowId={id} about={name}>
            {t('Write')}
          </FormButton>
        ) : (
          <Muted sx={{ px: 1 }}>{t('Email not found')}</Muted>
        ))
      }
    >
      <MessageSheet />
    </ChildSection>
  );
}
