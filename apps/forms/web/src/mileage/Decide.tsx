import { APPROVE_MILEAGE, claimMoves, PAY_MILEAGE, type Claim } from '@hearth/forms-contract';
import { announce, answer, api, Box, Card, t, useCan, useHomeId } from '@hearth/web';
import { FieldsForm } from '@hearth/web/records';

export const CLAIM = '/api/forms/providers/{providerId}/mileage/{id}';

export function Decide({ id, version, status, inBatch }: Claim) {
  const params = { path: { providerId: useHomeId(), id } };
  const [approves, pays] = [useCan(APPROVE_MILEAGE), useCan(PAY_MILEAGE)];
  const first = approves && claimMoves.field[status];
  const options = first || (pays && !inBatch && claimMoves.contracts[status]);
  if (!options) return null;
  return (
    <Box sx={{ displayPrint: 'none' }}>
      <Card>
        <FieldsForm
          draftName={`decide ${id}`}
          fields={{
            status: {
              kind: 'choice',
              label: status === 'approved' ? 'Take the approval back' : 'Your decision',
              required: true,
              radios: true,
              options,
              labels: {
                'field-approved': 'Approve',
                approved: 'Approve',
                returned: 'Return for revision',
                denied: 'Deny',
              },
            },
            note: { kind: 'text', label: 'Note to the family', multiline: true, max: 2000 },
          }}
          submitLabel={t('Save the decision')}
          send={({ values }) =>
            answer(
              api.POST(first ? `${CLAIM}/field-decision` : `${CLAIM}/contracts-decision`, {
                params,
                body: { ...values, version },
              }),
            )
          }
          onSent={() => announce(t('Saved. The family sees it in the portal.'))}
        />
      </Card>
    </Box>
  );
}
