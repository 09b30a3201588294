import {
  childPaths,
  presentDays,
  respiteRequestFields,
  type RespiteCare,
  type RespiteRequest,
} from '@hearth/children-contract';
import { announce, answer, api, Notice, readNow, t, useGoTo, useHomeId } from '@hearth/web';
import { Controls, FieldsForm } from '@hearth/web/forms';
import { Grid } from '@hearth/web/records';

const REQUEST = '/api/children/providers/{providerId}/respite-requests/{id}';

interface RequestFormProps {
  living: RespiteCare['children'];
  /** The one to change. */
  request?: RespiteRequest;
  onClose: () => void;
}

const asEntered = (request: RespiteRequest) => ({
  ...request,
  ...presentDays(request),
  childIds: request.children.filter(({ left }) => !left).map(({ id }) => id),
});

export function RequestForm({ living, request, onClose }: RequestFormProps) {
  const [providerId, goTo] = [useHomeId(), useGoTo()];
  const fields = {
    ...respiteRequestFields,
    childIds: {
      ...respiteRequestFields.childIds,
      kind: 'choices',
      verbatim: true,
      options: living.map(({ id }) => id),
      labels: Object.fromEntries(living.map(({ id, name }) => [id, name])),
    },
  } as const;
  const path = { providerId, id: request?.id ?? '' };
  return (
    <>
      <Notice tone={request ? 'waiting' : 'neutral'}>
        {request
          ? t(
              'If you change to other days than those that are booked, the stay is canceled, and your worker looks for a home again.',
            )
          : t(
              "Your worker looks for a home. Once one is confirmed, you get each other's name and phone number.",
            )}
      </Notice>
      <FieldsForm
        draftName={`respite ${providerId} ${path.id}`}
        fields={fields}
        initial={{ childIds: living.length === 1 ? fields.childIds.options : [] }}
        editing={
          request && {
            record: asEntered(request),
            reread: () => readNow(REQUEST, { path }).then(asEntered),
          }
        }
        layout={
          <>
            <Controls fields={fields} names={['childIds']} />
            <Grid>
              <Controls fields={fields} names={['beginDate', 'beginTime', 'endDate', 'endTime']} />
            </Grid>
            <Controls fields={fields} names={['note']} />
          </>
        }
        submitLabel={request ? t('Save') : t('Send the request')}
        send={async ({ id, values, version }) => {
          await answer(
            request
              ? api.PUT(REQUEST, { params: { path }, body: { ...values, version } })
              : api.POST('/api/children/providers/{providerId}/respite-requests', {
                  params: { path },
                  body: { ...values, id },
                }),
          );
          return id;
        }}
        onSent={(id) => {
          announce(t('The request was sent'));
          if (request) onClose();
          else goTo(`${childPaths.respiteCare}?id=${id}`, { replace: true });
        }}
        onClose={onClose}
      />
    </>
  );
}
