import { savedReplyFields } from '@hearth/gateway-contract';
import {
  announce,
  answer,
  api,
  Box,
  Card,
  Empty,
  Inline,
  Loaded,
  Muted,
  readNow,
  Refusal,
  Rows,
  Status,
  t,
  Typography,
  useRead,
  type Answer,
} from '@hearth/web';
import { ActionButton, FieldsForm, FormButton, Sheet, useOpenForm } from '@hearth/web/records';

type Saved = Answer<'/api/saved-replies'>['items'][number];

async function reread({ id }: Saved) {
  const now = (await readNow('/api/saved-replies')).items.find((one) => one.id === id);
  if (!now) throw new Refusal(404, 'This saved reply has been deleted.');
  return now;
}

function SavedReplyForm({ reply, close }: { reply?: Saved; close: () => void }) {
  return (
    <Sheet title={reply ? t('Edit a saved reply') : t('Save a reply')} onClose={close}>
      <FieldsForm
        renews={!reply}
        draftName={`saved reply ${reply?.id}`}
        fields={savedReplyFields}
        editing={reply && { record: reply, reread: () => reread(reply) }}
        submitLabel={t('Save')}
        send={({ id, values, version }) =>
          answer(
            reply
              ? api.PUT('/api/saved-replies/{id}', {
                  params: { path: { id: reply.id } },
                  body: { ...values, version },
                })
              : api.POST('/api/saved-replies', { body: { ...values, id } }),
          )
        }
        onSent={() => {
          announce(t('Changes saved'));
          close();
        }}
        onClose={close}
      />
    </Sheet>
  );
}

function Item({ id, title, text, shared, editable }: Saved) {
  return (
    <Box component="li" sx={{ p: 2, overflowWrap: 'anywhere' }}>
      <Typography sx={{ fontWeight: 600 }}>
        {title} {shared && <Status tone="neutral">{t('Shared')}</Status>}
      </Typography>
      <Muted sx={{ whiteSpace: 'pre-wrap' }}>{text}</Muted>
      {editable && (
        <Inline>
          <FormButton opens="edit" rowId={id} about={title}>
            {t('Edit')}
          </FormButton>
          <ActionButton
            color="error"
            label={t('Delete')}
            about={title}
            ask={{ title, text: t('Messages that were sent with it stay as they are.') }}
            act={() => answer(api.DELETE('/api/saved-replies/{id}', { params: { path: { id } } }))}
          />
        </Inline>
      )}
    </Box>
  );
}

export function SavedReplies() {
  const { form, rowId, close } = useOpenForm();
  const replies = useRead('/api/saved-replies');
  const edited = replies.data?.items.find(({ id }) => id === rowId);
  return (
    <>
      <Inline>
        <FormButton opens="add" variant="contained">
          {t('Save a reply')}
        </FormButton>
      </Inline>
      <Loaded query={replies}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title={t('No saved replies yet')}>
              {t('Save what you often write, and add it to a message with one choice.')}
            </Empty>
          ) : (
            <Card flush>
              <Rows>
                {items.map((reply) => (
                  <Item key={reply.id} {...reply} />
                ))}
              </Rows>
            </Card>
          )
        }
      </Loaded>
      {form === 'add' && <SavedReplyForm close={close} />}
      {form === 'edit' && edited && <SavedReplyForm reply={edited} close={close} />}
    </>
  );
}
