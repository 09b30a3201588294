import { resourceMenu } from '@hearth/content-management-contract';
import { Page, t } from '@hearth/web';
import { LinkList } from '@hearth/web/lists';

export const Resources = () => (
  <Page title={t(resourceMenu.label)}>
    <LinkList links={resourceMenu.links} />
  </Page>
);
