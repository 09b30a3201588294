import { colorFields } from '@hearth/gateway-contract';
import {
  answer,
  api,
  Box,
  Card,
  explain,
  Inline,
  Loaded,
  refreshAll,
  t,
  useMutation,
  usePortal,
} from '@hearth/web';
import { Controls, FieldsForm, useFormContext, useWatch } from '@hearth/web/forms';
import { ActionButton, fileBody, FilePicker } from '@hearth/web/records';

function Logo() {
  const logoId = usePortal().data?.logoId;
  const upload = useMutation({
    mutationFn: async (file: File) => answer(api.PUT('/api/settings/logo', fileBody(file))),
    onSuccess: refreshAll,
  });
  return (
    <Card>
      <Inline sx={{ gap: 3 }}>
        <FilePicker
          label={t('Logo')}
          hint={t('A PNG or JPEG. It shows at the top of every page and PDF.')}
          error={upload.error ? explain(upload.error) : undefined}
          accept="image/*"
          busy={upload.isPending}
          onPick={([file]) => file && upload.mutate(file)}
        />
        {logoId && (
          <img
            src={`/api/portal/logo?id=${logoId}`}
            alt={t('The present logo')}
            style={{ maxHeight: 64, maxWidth: '100%' }}
          />
        )}
        {logoId && (
          <ActionButton
            label={t('Remove the logo')}
            act={() => answer(api.DELETE('/api/settings/logo'))}
          />
        )}
      </Inline>
    </Card>
  );
}

function ColorPicker({ inUse }: { inUse: string }) {
  const { setValue } = useFormContext();
  const typed = /^#?([\da-f]{6})$/i.exec(String(useWatch({ name: 'color' })).trim());
  return (
    <Inline as="label" sx={{ fontWeight: 600 }}>
      <Box
        component="input"
        type="color"
        value={typed ? `#${typed[1]}` : inUse}
        onChange={({ target }) => setValue('color', target.value, { shouldDirty: true })}
        sx={{ width: 64, height: 44, p: 0, border: 0, bgcolor: 'transparent', cursor: 'pointer' }}
      />
      {t('Pick a color')}
    </Inline>
  );
}

/** The agency's logo and color. */
export function Look(form: { submitLabel: string; onSent: () => void }) {
  return (
    <>
      <Logo />
      <Card>
        <Loaded query={usePortal()}>
          {({ color, colors }) => (
            <FieldsForm
              {...form}
              key={color}
              draftName="color"
              fields={colorFields}
              initial={{ color }}
              layout={
                <>
                  <Controls fields={colorFields} />
                  <ColorPicker inUse={colors.main} />
                </>
              }
              send={({ values }) => answer(api.PUT('/api/settings/color', { body: values }))}
            />
          )}
        </Loaded>
      </Card>
    </>
  );
}
