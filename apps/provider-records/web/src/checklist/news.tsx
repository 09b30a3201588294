// What a family is told above its list.
import { addDays } from '@hearth/contracts';
import {
  homePaths,
  isUnderWay,
  licenseWords,
  RENEWAL_DAYS,
  type Application,
  type Checklist,
  type Profile,
} from '@hearth/provider-records-contract';
import { Button, Empty, Notice, t, Typography, type Tone } from '@hearth/web';

interface Standing {
  list: Checklist;
  home: Profile;
}

const isRenewed = ({ comingLicense }: Profile) => comingLicense?.pending === false;

/** A license that came by another way has made it moot. */
const isOvertaken = ({ dueDate, message }: Application, home: Profile) =>
  !message &&
  (isRenewed(home) ||
    (home.license?.standing === 'licensed' && (home.license.endDate ?? '9999') > (dueDate ?? '')));

function newsOf(application: Application, { list, home }: Standing): [Tone, string, string] | null {
  const { status, dueDate: date } = application;
  const talk = t('If you have a question, or want to apply again, talk to your worker.');
  if (status === 'on-hold')
    return ['waiting', t('Your application is on hold'), t('All that you have sent is kept.')];
  if (status === 'denied') return ['overdue', t('Your application was denied'), talk];
  if (status === 'approved')
    return home.license?.standing === 'licensed' || isRenewed(home)
      ? ['done', t('Your application was approved'), licenseWords(home, t)]
      : null;
  if (status === 'withdrawn' || status === 'closed') {
    if (isOvertaken(application, home)) return null;
    return status === 'closed'
      ? ['past', t('Your application was closed'), talk]
      : ['past', t('Your application was withdrawn'), talk];
  }
  if (list.items.length > 0 && list.items.every(({ waitingOn }) => !waitingOn))
    return ['done', t('You have done your part'), t('We will tell you when there is a decision.')];
  if (date) return ['neutral', t('It is time to renew your license'), licenseWords(home, t)];
  return application.message ? ['neutral', t('Your application is open'), ''] : null;
}

export function ApplicationNews({ list, home }: Standing) {
  const application = list.applications.find(isUnderWay) ?? list.applications[0];
  const news = application && newsOf(application, { list, home });
  if (!news) return null;
  const [tone, title, text] = news;
  return (
    <Notice tone={tone}>
      <Typography sx={{ fontWeight: 700 }}>{title}</Typography>
      {application.message && (
        <Typography sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
          {application.message}
        </Typography>
      )}
      <Typography>{text}</Typography>
    </Notice>
  );
}

/** Where "Renew your license" leads while no renewal has a list here. */
export function RenewalNews({ list, home }: Standing) {
  const { license, today } = home;
  const endsSoon = license?.endDate && license.endDate <= addDays(today, RENEWAL_DAYS);
  const hasList = list.applications.some(isUnderWay) && list.items.length > 0;
  if (hasList || isRenewed(home) || !(endsSoon || license?.standing === 'ended')) return null;
  return (
    <Notice
      tone="waiting"
      action={<Button href={homePaths.contactWorker}>{t('Contact my worker')}</Button>}
    >
      <Typography sx={{ fontWeight: 700 }}>{licenseWords(home, t)}</Typography>
      <Typography>{t('To renew it, ask your worker what they need from you.')}</Typography>
    </Notice>
  );
}

export function NoList({ list, home }: Standing) {
  if (list.applications.some(isUnderWay))
    return (
      <Empty title={t('Your list is not ready yet')}>
        {t('Your worker will tell you what the agency needs.')}
      </Empty>
    );
  if (home.license?.standing === 'licensed')
    return (
      <Empty title={t('Checks not on record')}>
        {t('Your license stands. The agency does not keep its checks in the portal yet.')}
      </Empty>
    );
  return (
    list.applications.length === 0 && (
      <Empty title={t('No application is open')}>
        {t('To apply for a license, talk to your worker.')}
      </Empty>
    )
  );
}
