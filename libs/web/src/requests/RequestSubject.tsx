import { EDIT_RECORDS, isSection, type RequestThread, type Topic } from '@hearth/contracts';
import Button from '@mui/material/Button';
import { t } from '../language/translate';
import { withSearch } from '../navigation/links';
import { SectionDialogs } from '../sections/SectionDialogs';
import { WithRow } from '../sections/WithRow';
import { FormButton } from '../sections/actions';
import { factsOf } from '../sections/values';
import { useCan } from '../session/session';
import { Facts } from '../tables/Facts';
import { Card, Inline } from '../ui/Card';
import { Part } from '../ui/Page';

/** The record that a request is about, which staff can change without leaving the request. */
export function RequestSubject({
  topic: section,
  thread,
}: {
  topic: Topic;
  thread: RequestThread;
}) {
  const goThere = (
    <Button href={withSearch(section.path, { child: thread.childId })}>
      {t('Go to {{topic, lower}}', { topic: section.title })}
    </Button>
  );
  const { rowId, proposal, kind, status } = thread;
  const edits = useCan(EDIT_RECORDS) && status === 'open';
  if (!isSection(section) || section.ownForms) return <Inline>{goThere}</Inline>;
  const record = (values: Parameters<typeof factsOf>[1]) => (
    <Card>
      <Facts facts={factsOf(section, values)} />
    </Card>
  );
  return (
    <>
      {rowId && (
        <Part title={t('On record now')}>
          <WithRow section={section} id={rowId}>
            {record}
          </WithRow>
        </Part>
      )}
      {!rowId && proposal && <Part title={t('To be added')}>{record(proposal)}</Part>}
      <Inline sx={{ mt: -1 }}>
        {edits && rowId && (
          <FormButton opens="edit" rowId={rowId} variant="outlined">
            {t('Edit {{noun, term}}', { noun: section.noun })}
          </FormButton>
        )}
        {edits && kind === 'addition' && !proposal && (
          <FormButton opens="add" variant="outlined">
            {t('Add {{noun, term}}', { noun: section.noun })}
          </FormButton>
        )}
        {goThere}
      </Inline>
      <SectionDialogs section={section} />
    </>
  );
}
