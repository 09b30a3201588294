import {
  countFields,
  doseName,
  medications,
  prescriptionFields,
  timingFields,
  type Order,
} from '@hearth/children-contract';
import { EDIT_RECORDS, must, type RequestThread, type Values } from '@hearth/contracts';
import { announce, answer, call, Muted, t, Typography, useCan } from '@hearth/web';
import {
  FieldsForm,
  ownerPath,
  SectionDialogs,
  Sheet,
  useAsks,
  useOpenForm,
  useOwner,
} from '@hearth/web/records';
import { useChildPath } from '../child/current-children';

interface FormProps {
  order: Order;
  today: string;
  onClose: () => void;
}

const closing = (onClose: () => void, words: string) => ({
  onClose,
  onSent() {
    announce(words);
    onClose();
  },
});

const FIRST_DAY = { ...must(medications.fields.beginDate), label: 'First day of this dose' };

/** What must be copied from the new label starts empty, so that no word of the old one stands beside a new dose. */
const AFRESH = { dosage: null, frequency: null, unitsPerDose: null };

const countErrors = ({ controlled, unitsPerDose }: Values) =>
  controlled && !unitsPerDose ? [{ field: 'unitsPerDose', message: 'Fill this in' }] : [];

/** A family's word of a new prescription, or of a new dose in place of `order`. */
function Prescription({ order, today, onClose }: Omit<FormProps, 'order'> & { order?: Order }) {
  const { homeId, childId } = useOwner();
  const report = (id: string, { note, ...values }: Values) => ({
    ...{ id, childId, kind: 'addition', section: medications.name },
    proposal: { ...values, replacesId: order?.id },
    description: [
      order
        ? t('A new dose, in place of {{dose}}.', { dose: doseName(order) })
        : t('A new prescription.'),
      note,
    ]
      .filter(Boolean)
      .join('\n\n'),
  });
  return (
    <>
      <Muted>
        {t(
          'Copy what the label says. You can record its doses at once, and your worker checks it.',
        )}{' '}
        {order && t('It takes the place of {{dose}}.', { dose: doseName(order) })}
      </Muted>
      <FieldsForm
        draftName={`prescription ${childId} ${order?.id}`}
        fields={{
          ...prescriptionFields,
          beginDate: FIRST_DAY,
          note: { ...countFields.note, label: 'Anything else for your worker', multiline: true },
        }}
        initial={{ ...order, ...AFRESH, beginDate: today }}
        check={countErrors}
        submitLabel={t('Submit')}
        renews
        send={({ id, values }) =>
          answer(
            call<RequestThread>('post', `/api/children/providers/${homeId}/requests`, {
              body: report(id, values),
            }),
          )
        }
        onClose={onClose}
        onSent={({ reference }) => {
          announce(
            t('Your worker has it, as {{reference}}. You can record its doses now.', { reference }),
          );
          onClose();
        }}
      />
    </>
  );
}

function Change({ order, today, onClose }: FormProps) {
  const owner = useOwner();
  const path = `${ownerPath(medications, owner, 'write')}/medications/${order.id}/change`;
  const beginDate = order.beginDate && order.beginDate > today ? order.beginDate : today;
  return (
    <>
      <Muted>
        {t(
          'The present order ends on the day that this one begins. For a typing error, use Edit instead.',
        )}
      </Muted>
      <FieldsForm
        draftName={`change ${order.id}`}
        fields={{ ...medications.fields, dosage: prescriptionFields.dosage, beginDate: FIRST_DAY }}
        initial={{ ...order, ...AFRESH, beginDate }}
        check={countErrors}
        submitLabel={t('Save')}
        send={({ id, values }) =>
          answer(call('post', path, { body: { ...values, id, version: order.version } }))
        }
        {...closing(onClose, t('Changes saved'))}
      />
    </>
  );
}

function Times({ order, onClose }: FormProps) {
  const path = `${useChildPath()}/medications/${order.id}/times`;
  return (
    <>
      {order.frequency && (
        <Muted>{t('The record says: {{words}}', { words: order.frequency })}</Muted>
      )}
      <FieldsForm
        draftName={`times ${order.id}`}
        fields={timingFields}
        initial={order}
        submitLabel={t('Save')}
        send={({ values }) =>
          answer(call('put', path, { body: { ...values, version: order.version } }))
        }
        {...closing(onClose, t('Changes saved'))}
      />
    </>
  );
}

function Count({ order, onClose }: FormProps) {
  const path = `${useChildPath()}/medication-counts`;
  const { kind, quantity, note } = countFields;
  return (
    <FieldsForm
      draftName={`count ${order.id}`}
      fields={{ kind, quantity, note }}
      initial={{ kind: 'Counted' }}
      submitLabel={t('Save')}
      send={({ id, values }) =>
        answer(call('post', path, { body: { ...values, id, orderId: order.id } }))
      }
      {...closing(onClose, t('The count is recorded'))}
    />
  );
}

/** Whichever form about an order the address has open. */
export function OrderForms({ orders, today }: { orders: Order[]; today: string }) {
  const { form, rowId, close: onClose } = useOpenForm();
  const [edits, asks] = [useCan(EDIT_RECORDS), useAsks()];
  const order = orders.find(({ id }) => id === rowId);
  if (form === 'addition' && asks)
    return (
      <Sheet title={order ? t('The dose has changed') : t('New prescription')} onClose={onClose}>
        <Prescription {...{ order, today, onClose }} />
      </Sheet>
    );
  const chosen = new Map([
    ['change', edits && { title: t('Change the dose'), Form: Change }],
    ['times', asks && { title: t('Set its times'), Form: Times }],
    ['count', asks && { title: t('Count'), Form: Count }],
  ]).get(form ?? '');
  if (!chosen || !order) return <SectionDialogs section={medications} />;
  return (
    <Sheet title={chosen.title} onClose={onClose}>
      <Typography sx={{ fontWeight: 600 }}>{doseName(order)}</Typography>
      <chosen.Form {...{ order, today, onClose }} />
    </Sheet>
  );
}
