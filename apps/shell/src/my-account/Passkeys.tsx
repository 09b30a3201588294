import { passkeyFields, proofFields } from '@hearth/gateway-contract';
import {
  announce,
  answer,
  api,
  Box,
  Button,
  formatMoment,
  Inline,
  Loaded,
  loadPasskeys,
  Muted,
  t,
  Typography,
  Unseen,
  useRead,
  type Answer,
} from '@hearth/web';
import { ActionButton, FieldsForm, Sheet } from '@hearth/web/records';
import { useState } from 'react';
import { ConfirmedForm, type Confirming, type TabProps } from './ConfirmedForm';

type Passkey = Answer<'/api/account/passkeys'>['items'][number];

async function add(currentPassword: string | null) {
  const [{ makePasskey }, ceremony] = await Promise.all([
    loadPasskeys(),
    answer(api.POST('/api/account/passkeys/options', { body: { currentPassword } })),
  ]);
  const body = { credential: await makePasskey(ceremony) };
  await answer(api.POST('/api/account/passkeys', { body }));
}

export const AddPasskey = ({ account, onAdded }: Confirming & { onAdded: () => void }) => (
  <>
    <Typography>
      {t(
        'With a passkey, you log in the way that you unlock your phone or computer: by fingerprint, face or PIN. Add one only on a device that nobody else can unlock.',
      )}
    </Typography>
    <ConfirmedForm
      account={account}
      fields={proofFields}
      submitLabel={t('Add a passkey')}
      send={({ values }) => add(values.currentPassword)}
      onSent={onAdded}
    />
  </>
);

function OnePasskey({ passkey }: { passkey: Passkey }) {
  const { id, name, createdAt, lastUsedAt } = passkey;
  const params = { path: { id } };
  const [renaming, setRenaming] = useState(false);
  const close = () => setRenaming(false);
  return (
    <Box component="li" sx={{ pb: 1, borderBottom: 1, borderColor: 'divider' }}>
      <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>{name}</Typography>
      <Muted>{t('Added: {{when}}', { when: formatMoment(createdAt) })}</Muted>
      {lastUsedAt && <Muted>{t('Last used: {{when}}', { when: formatMoment(lastUsedAt) })}</Muted>}
      <Inline sx={{ ml: -1 }}>
        <Button aria-haspopup="dialog" onClick={() => setRenaming(true)}>
          {t('Rename')}
          <Unseen> {name}</Unseen>
        </Button>
        <ActionButton
          color="error"
          label={t('Remove')}
          about={name}
          ask={{
            title: t('Remove this passkey?'),
            text: t(
              'It stops working, and any other device where it was added or used is logged out.',
            ),
          }}
          act={() => answer(api.DELETE('/api/account/passkeys/{id}', { params }))}
          done={t('Passkey removed')}
        />
      </Inline>
      {renaming && (
        <Sheet title={t('Rename the passkey')} onClose={close}>
          <FieldsForm
            fields={passkeyFields}
            initial={passkey}
            submitLabel={t('Save')}
            send={({ values: body }) =>
              answer(api.PUT('/api/account/passkeys/{id}', { params, body }))
            }
            onSent={close}
            onClose={close}
          />
        </Sheet>
      )}
    </Box>
  );
}

export const Passkeys = ({ account }: TabProps) => (
  <>
    <Loaded query={useRead('/api/account/passkeys')}>
      {({ items }) =>
        items.length > 0 && (
          <Box
            component="ul"
            aria-label={t('Your passkeys')}
            sx={{ display: 'grid', gap: 2, m: 0, p: 0, listStyle: 'none' }}
          >
            {items.map((passkey) => (
              <OnePasskey key={passkey.id} passkey={passkey} />
            ))}
          </Box>
        )
      }
    </Loaded>
    <AddPasskey account={account} onAdded={() => announce(t('Passkey added'))} />
  </>
);
