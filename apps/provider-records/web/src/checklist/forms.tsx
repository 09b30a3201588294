import {
  signatureFields,
  uploadFields,
  type ChecklistItem,
  type NewUpload,
  type Submission,
} from '@hearth/provider-records-contract';
import { announce, answer, api, t, useCaller, withUploads } from '@hearth/web';
import { FieldsForm, FilesCanWait } from '@hearth/web/forms';
import { HOME, useHomeParams } from '../checks/calls';
import { keyOf } from '../checks/standing';

/** A photo that is taken with no signal stays on the phone, in the draft. */
export function SendPapers({ item, onSent }: { item: ChecklistItem; onSent: () => void }) {
  const { typeId, subjectId, signed } = item;
  const [{ place, ofHome: params }, caller] = [useHomeParams(), useCaller()];
  async function send(upload: NewUpload) {
    const body = (await withUploads(caller.id, upload)) as NewUpload;
    await answer(api.POST(`${HOME}/checklist/submissions`, { params, body }));
  }
  return (
    <FilesCanWait value>
      <FieldsForm
        renews
        draftName={`papers ${keyOf(item)}`}
        fields={uploadFields}
        place={place}
        submitLabel={t('Send')}
        send={({ id, values }) => send({ id, typeId, subjectId, ...values })}
        onSent={() => {
          announce(signed ? t('Saved. It now needs to be signed.') : t('Sent to the agency'));
          onSent();
        }}
      />
    </FilesCanWait>
  );
}

export function Sign({ sent, onSigned }: { sent: Submission; onSigned: () => void }) {
  const params = useHomeParams().of(sent.id);
  return (
    <FieldsForm
      fields={signatureFields}
      submitLabel={t('Sign')}
      send={async ({ values: body }) => {
        await answer(api.POST(`${HOME}/checklist/submissions/{id}/signature`, { params, body }));
        announce(t('Signed'));
      }}
      onSent={onSigned}
    />
  );
}
