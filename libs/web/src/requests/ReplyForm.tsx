import {
  ANSWER_REQUESTS,
  MAX_MESSAGE_LENGTH,
  phrased,
  type DeskName,
  type Fields,
  type Outcome,
  type RequestThread,
  type Section,
  type Values,
} from '@hearth/contracts';
import Button from '@mui/material/Button';
import { useState } from 'react';
import { answer, isRefusal, Refusal, serviceApi } from '../api/client';
import { EntryForm } from '../entry/EntryForm';
import { Controls } from '../entry/FieldControl';
import { useEntry, type Entered } from '../entry/use-entry';
import { t } from '../language/translate';
import { FormButton } from '../sections/actions';
import { useOpenForm } from '../sections/open-form';
import { useHomeId } from '../session/home';
import { useCaller, useCan } from '../session/session';
import { Card } from '../ui/Card';
import { Muted } from '../ui/Muted';
import { Sheet } from '../ui/Sheet';
import { announce } from '../ui/announcements';
import { explain } from '../ui/states';
import { AcceptForm } from './AcceptForm';
import { replyDraftName } from './queries';
import { renewing } from './renewing';
import { SavedReplyChoice } from './SavedReplyChoice';

const text = {
  kind: 'text',
  label: 'Write a reply',
  multiline: true,
  max: MAX_MESSAGE_LENGTH,
} as const;
const fields: Fields = { text };
const reopening: Fields = { text: { ...text, hint: 'A reply opens this request again.' } };

interface ReplyFormProps {
  service: DeskName;
  section: Section | undefined;
  thread: RequestThread;
}

/** Either side replies. Staff can close an open request with their reply. */
export function ReplyForm({ service, section, thread }: ReplyFormProps) {
  const providerId = useHomeId();
  const answers = useCan(ANSWER_REQUESTS);
  const isRequest = thread.kind !== 'message';
  const closes = answers && isRequest && thread.status === 'open';
  const toAccept = thread.proposal !== null && thread.rowId === null;
  const caller = useCaller();
  const isOwn = thread.createdBy === caller.id;
  // Not the last one on screen, which a refresh may have put there unnoticed.
  const [lastSeenId, setLastSeenId] = useState(thread.messages.at(-1)?.id);
  const dialog = useOpenForm();
  const entry = useEntry({ draftName: replyDraftName(thread.id), fields });
  const params = { path: { providerId, id: thread.id } };
  const client = serviceApi(service);
  const message = ({ id, values, fileIds }: Entered) => ({
    id,
    fileIds,
    text: String(values['text'] ?? ''),
  });

  const showing = (news: string) => () => {
    // Whoever writes has read what was on screen.
    setLastSeenId(thread.messages.at(-1)?.id);
    announce(news);
  };
  const reply = entry.submit(
    (entered) =>
      answer(
        client.POST('/providers/{providerId}/requests/{id}/replies', {
          params,
          body: message(entered),
        }),
      ).catch(renewing(entry)),
    showing(t('Reply sent')),
  );
  /** Quotes the replies that stopped a closing, so that the next one may go through. */
  async function quotingReplies(error: unknown): Promise<never> {
    if (!isRefusal(error, 409)) throw error;
    const { messages } = await answer(
      client.GET('/providers/{providerId}/requests/{id}', { params }),
    );
    const replies = messages
      .slice(messages.findIndex(({ id }) => id === lastSeenId) + 1)
      .filter(({ authorId }) => authorId !== caller.id)
      .map(({ authorName: name, text }) => `${t('{{name}} wrote:', { name })} “${text}”`);
    setLastSeenId(messages.at(-1)?.id);
    throw new Refusal(409, phrased('{{told}}', { told: [explain(error), ...replies].join(' ') }));
  }

  const close = (status: Outcome['status'], entered: Entered, corrections?: Values) =>
    answer(
      client.POST('/providers/{providerId}/requests/{id}/outcome', {
        params,
        body: {
          ...message(entered),
          status,
          lastSeenId,
          corrections: corrections as Record<string, string>,
        },
      }),
    )
      .catch(renewing(entry))
      .catch(quotingReplies);
  const closed = showing(t('Request {{reference}} is closed', { reference: thread.reference }));
  const closeAs = (status: Outcome['status']) => () =>
    void entry.submit((entered) => close(status, entered), closed)();

  /** The reply as it stands goes with the acceptance. */
  async function accept(corrections: Values) {
    if (await entry.form.trigger()) return close('done', entry.entered(), corrections);
    throw new Refusal(400, 'Your reply is too long. Close this and shorten it.');
  }
  function accepted() {
    entry.clear();
    dialog.close();
    closed();
  }

  return (
    <Card>
      <EntryForm
        entry={entry}
        place={`/api/${service}/providers/${providerId}`}
        attachments
        layout={
          <>
            <Controls fields={isRequest && thread.status !== 'open' ? reopening : fields} />
            {answers && <SavedReplyChoice name="text" />}
          </>
        }
        onSubmit={reply}
      >
        {closes && toAccept && !isOwn && (
          <FormButton opens="accept" variant="contained">
            {t('Review and accept')}
          </FormButton>
        )}
        {closes && !toAccept && (
          <Button variant="contained" onClick={closeAs('done')}>
            {t('Mark as done')}
          </Button>
        )}
        <Button type="submit" variant={closes ? 'outlined' : 'contained'}>
          {t('Send reply')}
        </Button>
        {closes && (
          <Button variant="outlined" color="error" onClick={closeAs('declined')}>
            {t('Decline')}
          </Button>
        )}
      </EntryForm>
      {closes && toAccept && isOwn && (
        <Muted sx={{ mt: 1.5 }}>
          {t('You entered this request, so another staff member must accept it.')}
        </Muted>
      )}
      {closes && section && dialog.form === 'accept' && (
        <Sheet title={t('Accept {{noun, term}}', { noun: section.noun })} onClose={dialog.close}>
          <AcceptForm section={section} thread={thread} accept={accept} onAccepted={accepted} />
        </Sheet>
      )}
    </Card>
  );
}
