import { addDays, askedNotices, languages } from '@hearth/contracts';
import { beforeToken } from '@hearth/gateway-contract';
import { homePaths, REFERENCE_DAYS, referenceDue } from '@hearth/provider-records-contract';
import type { Home, HomeVisit } from '@hearth/server/access';
import { agencySettings } from '@hearth/server/agency';
import {
  ago,
  and,
  compare,
  countRows,
  is,
  readOne,
  rowsOf,
  select,
  type Db,
} from '@hearth/server/database';
import { Problem } from '@hearth/server/http';
import { notify } from '@hearth/server/notices';
import { raise } from '@hearth/server/outbox';
import { hashToken, newToken, seal } from '@hearth/server/platform';
import { addHours } from 'date-fns/addHours';
import { applicationUnderWay } from '../applications/read-applications';
import { StoredSubmission } from '../checklist/entities';
import type { ListedItem } from '../checklist/read-checklist';
import { StoredReferenceLink } from './entities';

/** So that an applicant's login is no way to send mail in bulk. */
const MAILS_A_DAY = 20;

export const applicantOf = (item: ListedItem, home: Home) =>
  (item.belongsTo === 'person' && item.subjectName) || home.name;

async function requireRoom(db: Db, homeId: string) {
  const [link, sent] = [rowsOf(StoredReferenceLink), rowsOf(StoredSubmission)];
  const { total } = await readOne(
    db,
    select({ total: countRows() })
      .from(link, sent)
      .where(
        and(
          is(sent.providerId, homeId),
          is(link.submissionId, sent.id),
          compare(link.mailedAt, '>', ago('1 day')),
        ),
      ),
  );
  if (total >= MAILS_A_DAY)
    throw new Problem(429, 'This home has emailed many references today. Try again tomorrow.');
}

/** Mails a new link, and starts the time to answer again. Nobody knows the reader's language, so it is in each. */
export async function mailLink(
  tx: Db,
  secretKey: string,
  { caller, home }: HomeVisit,
  item: ListedItem,
  { id, email }: { id: string; email: string },
) {
  await requireRoom(tx, home.id);
  const [token, date] = [newToken(), addDays(home.today, REFERENCE_DAYS)];
  const applicationId = (await applicationUnderWay(tx, home.id))?.id ?? null;
  await tx.update(StoredSubmission, id, { email, date, applicationId });
  await tx.insert(StoredReferenceLink, { tokenHash: hashToken(token), submissionId: id, email });
  // With an hour for a change of the clocks.
  await raise(tx, referenceDue, { id, date }, addHours(Date.now(), (REFERENCE_DAYS + 1) * 24 + 1));

  const values = { name: applicantOf(item, home), agency: (await agencySettings(tx)).name, date };
  await notify(
    tx,
    { address: email, languages: [...languages], sealedToken: seal(secretKey, token) },
    {
      ...{ kind: askedNotices, about: id, senderId: caller.id },
      link: beforeToken(homePaths.reference),
      title: { text: 'A reference for {{name}}', values },
      text: [
        {
          text: '{{name}} is applying to {{agency}} to care for children, and named you as a reference.',
          values,
        },
        {
          text: 'Please answer a few questions by {{date, day}}. It takes about five minutes, and you need no login. This link is for you alone, so do not pass it on.',
          values,
        },
      ],
    },
  );
}
