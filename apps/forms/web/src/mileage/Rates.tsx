import { formatRate, rateFields } from '@hearth/forms-contract';
import { announce, answer, api, Card, Day, Loaded, Muted, Part, t, useRead } from '@hearth/web';
import { DataTable, FieldsForm } from '@hearth/web/records';

export const Rates = () => (
  <>
    <Loaded query={useRead('/api/forms/rates')}>
      {({ items }) => (
        <DataTable
          label={t('Rates')}
          items={items.map((rate) => ({ ...rate, id: rate.fromDate }))}
          columns={[
            { label: t('In force from'), cell: ({ id }) => <Day date={id} /> },
            { label: t('A mile'), cell: ({ mills }) => formatRate(mills) },
          ]}
        />
      )}
    </Loaded>
    <Card>
      <Part title={t('Set a rate')}>
        <Muted>
          {t(
            'A date that is listed gets the new rate. A submitted claim keeps its rate, unless it is returned and sent again.',
          )}
        </Muted>
        <FieldsForm
          draftName="rate"
          fields={rateFields}
          submitLabel={t('Save')}
          send={({ values: body }) => answer(api.PUT('/api/forms/rates', { body }))}
          onSent={() => announce(t('Changes saved'))}
        />
      </Part>
    </Card>
  </>
);
