import {
  itemTitle,
  VERIFY_CHECKS,
  type ChecklistItem,
  type Submission,
} from '@hearth/provider-records-contract';
import { Button, Card, Inline, Muted, Part, say, t, useCan } from '@hearth/web';
import { Sheet } from '@hearth/web/records';
import { useState } from 'react';
import { AskReference } from '../references/AskReference';
import { CheckCard } from './CheckCard';
import { AskWaiver, RecordCheck, SetVisit } from './forms';
import { SentActions } from './SentActions';
import { SentCard } from './SentCard';
import { detailOf, ItemStatus } from './standing';

const forms = { record: RecordCheck, visit: SetVisit, waiver: AskWaiver, reference: AskReference };

function NextSteps({ item }: { item: ChecklistItem }) {
  const [form, setForm] = useState<keyof typeof forms>();
  const { state, metBy, waitingOn } = item;
  if (form) {
    const Form = forms[form];
    return (
      <Card>
        <Form item={item} onClose={() => setForm(undefined)} />
      </Card>
    );
  }
  return (
    <Inline>
      <Button
        variant={metBy === 'staff' && state !== 'met' ? 'contained' : 'outlined'}
        onClick={() => setForm('record')}
      >
        {t('Record a check')}
      </Button>
      {metBy === 'reference' && (
        <Button variant="outlined" onClick={() => setForm('reference')}>
          {t('Ask for a reference')}
        </Button>
      )}
      {metBy === 'staff' && (
        <Button variant="outlined" onClick={() => setForm('visit')}>
          {t('Set a visit')}
        </Button>
      )}
      {state !== 'met' && waitingOn !== 'supervisor' && (
        <Button variant="outlined" onClick={() => setForm('waiver')}>
          {t('Ask for a waiver')}
        </Button>
      )}
    </Inline>
  );
}

const isOpen = ({ status }: Submission) => status === 'sent' || status === 'asked';

export function ItemSheet({ item, onClose }: { item: ChecklistItem; onClose: () => void }) {
  const verifies = useCan(VERIFY_CHECKS);
  const cards = (list: Submission[]) =>
    list.map((sent) => (
      <SentCard key={sent.id} sent={sent}>
        {verifies && !sent.withheld && <SentActions {...{ item, sent }} />}
      </SentCard>
    ));
  const earlier = item.submissions.filter((sent) => !isOpen(sent));
  return (
    <Sheet wide title={say(itemTitle(item))} onClose={onClose}>
      <Inline>
        <ItemStatus item={item} />
        <Muted>{detailOf(item)}</Muted>
      </Inline>
      {cards(item.submissions.filter(isOpen))}
      {verifies && <NextSteps item={item} />}
      {item.checkId && (
        <Part title={t('On record')}>
          <CheckCard key={item.checkId} id={item.checkId} item={item} />
        </Part>
      )}
      {earlier.length > 0 && <Part title={t('Sent earlier')}>{cards(earlier)}</Part>}
    </Sheet>
  );
}
