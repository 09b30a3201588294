import { isFamily, stateNames } from '@hearth/contracts';
import {
  Button,
  CallerContext,
  lookupsQuery,
  Notice,
  SelectInput,
  t,
  term,
  useQuery,
  useServedStates,
  useUrlState,
} from '@hearth/web';
import { use } from 'react';

export function PreviewAs({ as = '', onChoose }: { as?: string; onChoose: (as: string) => void }) {
  const types = useQuery(lookupsQuery).data?.providerTypes ?? [];
  const families = useServedStates().flatMap((state) =>
    types.map(({ value }) => ({
      value: `${state}:${value}`,
      label: `${term(value)}, ${t(stateNames[state])}`,
      group: t(stateNames[state]),
    })),
  );
  return (
    <SelectInput
      label={t('Preview as')}
      value={as}
      onChange={({ target }) => onChoose(target.value)}
      options={[
        { value: '', label: as ? t('Myself') : t('Choose one') },
        { value: 'visitor', label: t('A visitor') },
        ...families,
      ]}
    />
  );
}

/** Says so while staff see a page as someone else would. */
export function Previewing() {
  const { search, change } = useUrlState();
  const caller = use(CallerContext);
  const as = search.get('as');
  if (!as || !caller || isFamily(caller)) return null;
  const choose = (next: string) => change({ as: next, page: null });
  return (
    <Notice
      tone="waiting"
      action={
        <>
          <PreviewAs as={as} onChoose={choose} />
          <Button onClick={() => choose('')}>{t('End the preview')}</Button>
        </>
      }
    >
      {t('This is a preview. You see only what is published for this reader today.')}
    </Notice>
  );
}
