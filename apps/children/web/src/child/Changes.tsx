import { childPaths, childTopics } from '@hearth/children-contract';
import { Empty, Loaded, pathQuery, t, useQuery } from '@hearth/web';
import { ChangedSections } from '@hearth/web/records';
import type { ComponentProps } from 'react';
import { ChildPage } from './ChildPage';
import { useChildPath } from './current-children';

function ChangeList() {
  const changes = useQuery(
    pathQuery<ComponentProps<typeof ChangedSections>>(`${useChildPath()}/activity`),
  );
  return (
    <Loaded query={changes}>
      {({ items }) =>
        items.length > 0 ? (
          <ChangedSections items={items} among={childTopics} />
        ) : (
          <Empty title={t('Nothing has changed')}>
            {t('What changes between your sign-ins will appear here.')}
          </Empty>
        )
      }
    </Loaded>
  );
}

export const Changes = () => (
  <ChildPage path={childPaths.changes}>
    <ChangeList />
  </ChildPage>
);
