import type { MenuLink } from '@hearth/contracts';
import { t } from '../language/translate';
import { Card, Rows } from './Card';
import { LinkRow } from './LinkRow';

/** The screens that lie under this one. */
export const LinkList = ({ links }: { links: MenuLink[] }) => (
  <Card flush>
    <Rows>
      {links.map(({ label, path }) => (
        <LinkRow key={path} href={path} title={t(label)} />
      ))}
    </Rows>
  </Card>
);
