import type { Translate } from '@hearth/contracts';
import type { Profile } from '../homes/schemas';

type Licensing = Pick<Profile, 'license' | 'comingLicense'>;

function standingWords(
  { standing, endDate: date }: NonNullable<Licensing['license']>,
  t: Translate,
): string {
  if (standing === 'suspended') return t('License suspended');
  if (standing === 'ended')
    return date ? t('License ended {{date, day}}', { date }) : t('License ended');
  return date ? t('Licensed until {{date, day}}', { date }) : t('Licensed');
}

function comingWords(
  { pending, beginDate: date }: NonNullable<Licensing['comingLicense']>,
  t: Translate,
): string {
  return pending || !date
    ? t('A new license is pending')
    : t('A new license begins {{date, day}}', { date });
}

/** Where a home's license stands today, and what follows it. */
export const licenseWords = ({ license, comingLicense }: Licensing, t: Translate): string =>
  [license && standingWords(license, t), comingLicense && comingWords(comingLicense, t)]
    .filter(Boolean)
    .join('. ') || t('No license on record');
