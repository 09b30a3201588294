import { Button, Empty, t, useLocation } from '@hearth/web';

/** The home has no children, or not the one that the address names. */
export function NotHere({ wanted, others }: { wanted: boolean; others: boolean }) {
  const { pathname } = useLocation();
  return (
    <Empty
      title={wanted ? t('This child is not placed here') : t('No children are placed here now')}
    >
      {others ? (
        <Button href={`${pathname}?child=`}>{t('See the current children')}</Button>
      ) : (
        t("A child's records appear here from the moment the placement is entered.")
      )}
    </Empty>
  );
}
