import {
  isSection,
  proposalFields,
  requestFields,
  requestPath,
  type Fields,
  type RequestKind,
  type RequestThread,
  type Topic,
  type Values,
} from '@hearth/contracts';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useState } from 'react';
import { Navigate } from 'react-router';
import { answer, serviceApi } from '../api/client';
import { EntryForm } from '../entry/EntryForm';
import { Controls } from '../entry/FieldControl';
import { useEntry, type Entered } from '../entry/use-entry';
import { t } from '../language/translate';
import { withSearch } from '../navigation/links';
import { useOwner } from '../sections/owner';
import { rowName } from '../sections/values';
import { useHome, type HomeInBrief } from '../session/home';
import { useCaller } from '../session/session';
import { Loaded } from '../ui/states';
import { RequestSent } from './RequestSent';
import { renewing } from './renewing';
import { SavedReplyChoice } from './SavedReplyChoice';

const hints: Record<RequestKind, string> = {
  update: 'Tell us what should change.',
  addition: 'Tell us what should be added.',
  message:
    'Your worker gets this, or whoever stands in for them. The answer comes here in the portal.',
};

const TO_FAMILY = 'Everyone who has a login in this home can read it.';

interface RequestFormProps {
  kind: RequestKind;
  /** For a message from staff to the home. */
  toFamily?: true;
  /** Absent for a message. */
  section?: Topic;
  row?: Values & { id: string };
  /** What the description starts with, where there is no row to point to. */
  opening?: string;
  /** Absent where the form is the whole screen and there is nothing to go back to. */
  onClose?: () => void;
}

function Form({
  kind,
  toFamily,
  section,
  row,
  opening,
  onClose,
  home,
}: RequestFormProps & { home: HomeInBrief }) {
  const service = section?.service ?? 'provider-records';
  const [sent, setSent] = useState<RequestThread>();
  const added = kind === 'addition' && isSection(section) ? section : undefined;
  const proposed = added && proposalFields(added, home.license !== null);
  const { memberId } = useCaller();
  const { childId } = useOwner();
  const label = kind === 'message' ? 'Message' : requestFields.description.label;
  const fields: Fields = {
    ...proposed,
    description: { ...requestFields.description, label, hint: toFamily ? TO_FAMILY : hints[kind] },
  };
  const entry = useEntry({
    draftName: `${toFamily ? 'to family' : kind} ${home.id} ${childId} ${section?.name} ${row?.id ?? opening}`,
    fields,
    initial: { description: opening, memberId, [added?.licenseField ?? '']: home.license?.number },
    today: home.today,
  });

  function send({ id, values: { description, ...proposal }, fileIds }: Entered) {
    const body = {
      id,
      kind,
      toFamily,
      fileIds,
      section: section?.name,
      childId,
      rowId: row?.id,
      description: String(description),
    };
    return answer(
      serviceApi(service).POST('/providers/{providerId}/requests', {
        params: { path: { providerId: home.id } },
        body: { ...body, proposal: proposed && (proposal as Record<string, string>) },
      }),
    ).catch(renewing(entry));
  }

  if (sent && toFamily)
    return (
      <Navigate replace to={withSearch(requestPath(service, sent.id), { provider: home.id })} />
    );
  const stored = Boolean(added?.storedAtOnce);
  if (sent)
    return (
      <RequestSent request={sent} stored={stored} answeredBy={home.answeredBy} onClose={onClose} />
    );
  return (
    <>
      {section && (
        <Typography>
          {row && isSection(section) ? rowName(section, row) : t(section.title)}
        </Typography>
      )}
      <EntryForm
        entry={entry}
        place={`/api/${service}/providers/${home.id}`}
        attachments={!proposed}
        layout={
          toFamily && (
            <>
              <Controls fields={fields} />
              <SavedReplyChoice name="description" />
            </>
          )
        }
        onSubmit={entry.submit(send, setSent)}
      >
        <Button type="submit" variant="contained">
          {kind === 'message' ? t('Send') : t('Submit')}
        </Button>
        {onClose && (
          <Button variant="outlined" onClick={onClose}>
            {t('Close')}
          </Button>
        )}
      </EntryForm>
    </>
  );
}

/** Request Update, Request Addition, or a message to the home's worker. */
export function RequestForm(props: RequestFormProps) {
  return (
    <Loaded query={useHome()}>{(home) => <Form key={home.id} {...props} home={home} />}</Loaded>
  );
}
