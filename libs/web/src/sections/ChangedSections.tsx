import type { Topic } from '@hearth/contracts';
import { formatMoment } from '../language/format';
import { t } from '../language/translate';
import { Card, Rows } from '../ui/Card';
import { LinkRow } from '../ui/LinkRow';
import { Muted } from '../ui/Muted';

interface ChangedSectionsProps {
  items: { section: string; lastUpdated: string }[];
  among: readonly Topic[];
}

export function ChangedSections({ items, among }: ChangedSectionsProps) {
  return (
    <Card flush>
      <Rows>
        {items.map(({ section: name, lastUpdated }) => {
          const section = among.find((one) => one.name === name);
          return (
            section && (
              <LinkRow key={name} href={section.path} title={t(section.title)}>
                <Muted>{t('Last updated {{when}}', { when: formatMoment(lastUpdated) })}</Muted>
              </LinkRow>
            )
          );
        })}
      </Rows>
    </Card>
  );
}
