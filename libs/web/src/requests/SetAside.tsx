import { ANSWER_REQUESTS, type RequestThread } from '@hearth/contracts';
import { answer, serviceApi } from '../api/client';
import { t } from '../language/translate';
import { useHomeId } from '../session/home';
import { useCan } from '../session/session';
import { ActionButton } from '../ui/ActionButton';
import { Inline } from '../ui/Card';
import { Notice } from '../ui/Notice';

const OPERATION = '/providers/{providerId}/requests/{id}/no-answer';

/** For a "Thanks", which should not wait in anyone's queue. */
export function SetAside({ thread }: { thread: RequestThread }) {
  const path = { providerId: useHomeId(), id: thread.id };
  const client = serviceApi(thread.service);
  if (!useCan(ANSWER_REQUESTS)) return null;
  if (thread.setAside) {
    const undo = (
      <ActionButton
        label={t('Put it back in the queue')}
        act={() => answer(client.DELETE(OPERATION, { params: { path } }))}
      />
    );
    return (
      <Notice tone="past" action={undo}>
        {t('This needs no answer, and has left the work queue.')}
      </Notice>
    );
  }
  const query = { upTo: thread.messages.at(-1)?.position };
  return (
    thread.mayBeSetAside && (
      <Inline>
        <ActionButton
          variant="outlined"
          label={t('Needs no answer')}
          act={() => answer(client.PUT(OPERATION, { params: { path, query } }))}
        />
      </Inline>
    )
  );
}
