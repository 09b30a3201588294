import type { RowOf } from '@hearth/contracts';
import { preferences } from '@hearth/provider-records-contract';
import { t } from '@hearth/web';
import { SectionPage } from '@hearth/web/records';

function ages({ youngestAge: from, oldestAge: to }: RowOf<typeof preferences>) {
  if (from !== null && to !== null) return t('Ages {{from}} to {{to}}', { from, to });
  if (from !== null) return t('Ages {{from}} and up', { from });
  return to === null ? t('Any age') : t('Up to age {{to}}', { to });
}

export const Preferences = () => (
  <SectionPage
    section={preferences}
    alwaysCards
    columns={[
      { label: t('Ages'), cell: ages },
      'race',
      'gender',
      'capacity',
      'ageIsFlexible',
      'raceIsFlexible',
      'genderIsFlexible',
      'respiteOnly',
      'willTakeRespite',
    ]}
    empty={t(
      'The children that this home would like to care for will appear here. Use the button above to tell us.',
    )}
  />
);
