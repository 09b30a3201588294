import { wordFields } from '@hearth/gateway-contract';
import { answer, api, Card, Loaded, readNow, useRead } from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';

/** What the agency calls things that are on no list. */
export const Words = (form: { submitLabel: string; onSent: () => void }) => (
  <Card>
    <Loaded query={useRead('/api/settings/words')}>
      {(record) => (
        <FieldsForm
          {...form}
          key={record.version}
          draftName="words"
          fields={wordFields}
          editing={{ record, reread: () => readNow('/api/settings/words') }}
          send={({ values, version }) =>
            answer(api.PUT('/api/settings/words', { body: { ...values, version } }))
          }
        />
      )}
    </Loaded>
  </Card>
);
