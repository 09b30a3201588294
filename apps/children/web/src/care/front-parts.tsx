// What a child's page has for a family and for staff alike.
import { childPaths, type Overview as Child } from '@hearth/children-contract';
import { isFamily } from '@hearth/contracts';
import { Button, Icon, Inline, Part, language, t, useCaller, useToday } from '@hearth/web';
import { DownloadButton, LinkList, useOwner } from '@hearth/web/records';
import { mdiCardAccountDetailsOutline } from '@mdi/js';
import { useTabs } from '../child/ChildPage';
import { useChildPath, useStay } from '../child/current-children';

export function useStayWords() {
  const [stay, family, today] = [useStay(), isFamily(useCaller()), useToday()];
  if (!stay) return undefined;
  const dates = { beginDate: stay.beginDate, endDate: stay.endDate ?? '' };
  if (stay.kind === 'Respite')
    return t('Respite from {{beginDate, day}} to {{endDate, day}}', dates);
  return family && stay.beginDate <= today
    ? t('With you since {{beginDate, day}}', dates)
    : t('In this home from {{beginDate, day}}', dates);
}

export function Papers({ child }: { child: Child }) {
  const { homeId } = useOwner();
  const passport = `${useChildPath()}/passport`;
  return (
    <Inline sx={{ '& > *': { flex: '1 1 auto' } }}>
      {homeId && (
        <Button
          variant="outlined"
          href={`${childPaths.cards}?child=${child.id}`}
          startIcon={<Icon path={mdiCardAccountDetailsOutline} />}
        >
          {t('Emergency card')}
        </Button>
      )}
      <DownloadButton variant="outlined" url={passport}>
        {t('Passport (PDF)')}
      </DownloadButton>
      {language() !== 'en' && (
        <DownloadButton variant="outlined" url={`${passport}?language=en`}>
          {t('Passport in English (PDF)')}
        </DownloadButton>
      )}
    </Inline>
  );
}

export function RecordLinks({ child }: { child: Child }) {
  const tabs = useTabs().map(({ title, path }) => ({
    label: title,
    path: `${path}?child=${child.id}`,
  }));
  return (
    <Part title={t('The record')}>
      <LinkList links={tabs} />
    </Part>
  );
}
