import { EDIT_RECORDS } from '@hearth/contracts';
import { conditionGroups, conditions } from '@hearth/provider-records-contract';
import { Card, Page, Part, t, term, useCan } from '@hearth/web';
import { FormButton, OpenRequests, SectionDialogs, UpdateButton } from '@hearth/web/records';
import { Checklist, WithItems } from './Checklist';

const source = { section: conditions, list: 'conditions', field: 'condition' } as const;

export function Conditions() {
  const edits = useCan(EDIT_RECORDS);
  return (
    <Page
      title={t('Least desired conditions')}
      lead={t('A tick marks a need that this home would rather not be asked to care for.')}
      actions={
        <>
          <UpdateButton variant={edits ? 'outlined' : 'contained'} />
          {edits && (
            <FormButton opens="add" variant="contained">
              {t('Add condition')}
            </FormButton>
          )}
        </>
      }
    >
      <OpenRequests section={conditions} />
      <WithItems {...source}>
        {(items) =>
          conditionGroups.map((group) => (
            <Card key={group}>
              <Part title={term(group)}>
                <Checklist {...source} items={items.filter((item) => item.group === group)} />
              </Part>
            </Card>
          ))
        }
      </WithItems>
      <SectionDialogs section={conditions} defaults={{ checked: true }} />
    </Page>
  );
}
