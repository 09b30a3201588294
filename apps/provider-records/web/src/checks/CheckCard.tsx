import { checks, VERIFY_CHECKS, type ChecklistItem } from '@hearth/provider-records-contract';
import { Button, Card, Inline, Stack, t, useCan } from '@hearth/web';
import { Facts, factsOf, FileViewer, WithRow } from '@hearth/web/records';
import { useState } from 'react';
import { useHomeParams } from './calls';
import { CorrectCheck, VoidCheck } from './forms';

const shown = ['outcome', 'date', 'endDate', 'notes', 'voidReason'] as const;

/** A check on record, which staff can correct or void. */
export function CheckCard({ id, item }: { id: string; item?: ChecklistItem }) {
  const [form, setForm] = useState<'correct' | 'void'>();
  const [{ place }, verifies] = [useHomeParams(), useCan(VERIFY_CHECKS)];
  const onClose = () => setForm(undefined);
  return (
    <Card>
      <WithRow section={checks} id={id}>
        {(row) => (
          <Stack spacing={1.5} useFlexGap>
            <Facts
              facts={factsOf(
                checks,
                row,
                shown.filter((name) => row[name]),
              )}
            />
            {row['fileName'] && (
              <FileViewer
                name={String(row['fileName'])}
                url={`${place}/checks/${id}/file?version=${row.version}`}
              />
            )}
            {form === 'correct' && <CorrectCheck {...{ id, item, onClose }} />}
            {form === 'void' && <VoidCheck {...{ id, onClose }} />}
            {verifies && !row.ended && !form && (
              <Inline>
                {row['outcome'] === 'Passed' && (
                  <Button onClick={() => setForm('correct')}>{t('Correct')}</Button>
                )}
                <Button onClick={() => setForm('void')}>{t('Void')}</Button>
              </Inline>
            )}
          </Stack>
        )}
      </WithRow>
    </Card>
  );
}
