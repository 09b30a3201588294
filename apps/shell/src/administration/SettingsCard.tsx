import type { Fields, Values } from '@hearth/contracts';
import { Card, Part, t } from '@hearth/web';
import { Facts, factsOf, FormButton, Sheet, useOpenForm } from '@hearth/web/records';
import type { ReactNode } from 'react';

interface SettingsCardProps {
  title: string;
  fields: Fields;
  settings: Values;
  /** The form that edits them. */
  children: (close: () => void) => ReactNode;
}

export function SettingsCard({ title, fields, settings, children }: SettingsCardProps) {
  const { form, close } = useOpenForm();
  return (
    <Card>
      <Part
        title={title}
        actions={
          <FormButton opens="edit" variant="contained">
            {t('Edit')}
          </FormButton>
        }
      >
        <Facts width="16rem" facts={factsOf({ fields }, settings, Object.keys(fields))} />
      </Part>
      {form === 'edit' && (
        <Sheet title={t('Edit the settings')} onClose={close}>
          {children(close)}
        </Sheet>
      )}
    </Card>
  );
}
