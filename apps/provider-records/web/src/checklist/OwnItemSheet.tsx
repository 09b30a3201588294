import { contentPaths } from '@hearth/content-management-contract';
import { licensingFormLink } from '@hearth/forms-contract';
import {
  homePaths,
  itemTitle,
  type ChecklistItem,
  type Submission,
} from '@hearth/provider-records-contract';
import {
  Button,
  Inline,
  Notice,
  Part,
  say,
  t,
  Typography,
  useCaller,
  useToday,
  withSearch,
} from '@hearth/web';
import { Sheet } from '@hearth/web/records';
import { useState } from 'react';
import { AskReference } from '../references/AskReference';
import { SendPapers, Sign } from './forms';
import { cameBack, hintOf, standingOf, toSign } from './turns';
import { Contents, TakeBack, WhatWasSent } from './WhatWasSent';

interface Shown {
  item: ChecklistItem;
  onClose: () => void;
}

function Signing({ item, sent, onClose }: Shown & { sent: Submission }) {
  return (
    <>
      <Contents sent={sent} />
      <Sign sent={sent} onSigned={onClose} />
      {item.maySend && (
        <Inline>
          <Typography>{t('Is something in it wrong?')}</Typography>
          <TakeBack sent={sent} />
        </Inline>
      )}
    </>
  );
}

/** The way to meet it in the portal itself, if there is one. */
function onlineWayOf(item: ChecklistItem) {
  const { metBy, designId, courseId, belongsTo, subjectId } = item;
  const formId = cameBack(item)?.formId;
  if (metBy === 'form' && designId)
    return {
      href: licensingFormLink(item),
      label: formId ? t('Correct the form') : t('Fill in the form'),
      onPaper: t('Send a paper copy instead'),
    };
  if (metBy !== 'course' || !courseId) return undefined;
  const person = belongsTo === 'person' ? subjectId : undefined;
  return {
    href: withSearch(contentPaths.stepOne, { id: courseId, person }),
    label: t('Take the course'),
    onPaper: t('Send a certificate instead'),
  };
}

function Doing({ item, onClose }: Shown) {
  const isDue = item.waitingOn === 'family';
  const online = isDue ? onlineWayOf(item) : undefined;
  const [asked, setAsked] = useState(false);
  const isForm = asked || (isDue && !online);

  if (item.metBy === 'hours')
    return (
      <Inline>
        <Button variant="contained" href={contentPaths.courses}>
          {t('Online training')}
        </Button>
        <Button variant="outlined" href={homePaths.training}>
          {t('Add a class that you took')}
        </Button>
      </Inline>
    );
  if (item.metBy === 'reference')
    return isForm ? (
      <AskReference item={item} onClose={onClose} />
    ) : (
      item.waitingOn && (
        <Button variant="outlined" onClick={() => setAsked(true)}>
          {t('Ask someone else')}
        </Button>
      )
    );
  if (isForm)
    return <SendPapers item={item} onSent={() => (item.signed ? setAsked(false) : onClose())} />;
  if (!online && item.metBy === 'form') return null;
  return (
    <Inline>
      {online && (
        <Button variant="contained" href={online.href}>
          {online.label}
        </Button>
      )}
      <Button variant="outlined" onClick={() => setAsked(true)}>
        {online?.onPaper ?? (item.waitingOn ? t('Send more pages') : t('Send a newer one'))}
      </Button>
    </Inline>
  );
}

/** One item: where it stands, what the family can do about it, and what they have sent. */
export function OwnItemSheet({ item, onClose }: Shown) {
  const [{ memberId }, today] = [useCaller(), useToday()];
  const [standing, hint] = [standingOf(item, memberId, today), hintOf(item)];
  // Its form says all that the row did.
  const isPlain =
    item.metBy === 'upload' &&
    item.waitingOn === 'family' &&
    item.maySend &&
    !item.expiresOn &&
    !cameBack(item);
  const unsigned = toSign(item, memberId);
  const sent = item.submissions.filter((one) => one.kind !== 'appointment' && one !== unsigned);
  return (
    <Sheet title={say(itemTitle(item))} onClose={onClose}>
      {!isPlain && (
        <Notice tone={cameBack(item) || item.state === 'lapsed' ? 'overdue' : 'neutral'}>
          <span style={{ overflowWrap: 'anywhere' }}>{standing}</span>
        </Notice>
      )}
      {hint && (isPlain || hint !== standing) && <Typography>{hint}</Typography>}
      {unsigned && <Signing key={unsigned.id} {...{ item, onClose }} sent={unsigned} />}
      {!unsigned && item.maySend && <Doing {...{ item, onClose }} />}
      {!item.maySend && item.metBy !== 'staff' && (
        <Typography>
          {t('This is private to {{name}}, who does it with their own login.', {
            name: item.subjectName ?? '',
          })}
        </Typography>
      )}
      {sent.length > 0 && (
        <Part title={item.metBy === 'reference' ? t('Who was asked') : t('What was sent')}>
          {sent.map((one) => (
            <WhatWasSent key={one.id} item={item} sent={one} />
          ))}
        </Part>
      )}
    </Sheet>
  );
}
