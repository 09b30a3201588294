import { topicNamed } from '@hearth/contracts';
import { formatMoment } from '../language/format';
import { t } from '../language/translate';
import { Card, Rows } from '../ui/Card';
import { LinkRow } from '../ui/LinkRow';
import { Muted } from '../ui/Muted';

export function ChangedSections({ items }: { items: { section: string; lastUpdated: string }[] }) {
  return (
    <Card flush>
      <Rows>
        {items.map(({ section: name, lastUpdated }) => {
          const section = topicNamed(name);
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
