import { homePaths } from '@hearth/provider-records-contract';
import { Box, Card, Link, Loaded, Muted, Part, RichText, Rows, t, term } from '@hearth/web';
import { Picture } from '../items/Picture';
import { usePublished } from '../published/use-published';

const row = { display: 'flex', alignItems: 'center', gap: 1.5, px: 2, py: 1.5 };

export function HelpfulLinks({ withWorker }: { withWorker: boolean }) {
  return (
    <Loaded query={usePublished({ kind: 'links', pageSize: 200 })}>
      {({ items }) =>
        (withWorker || items.length > 0) && (
          <Part title={t('Helpful links')}>
            <Card flush>
              <Rows>
                {withWorker && (
                  <Box component="li" sx={row}>
                    <Link href={homePaths.contactWorker}>{t('Contact my worker')}</Link>
                  </Box>
                )}
                {items.map((item) => (
                  <Box component="li" key={item.id} sx={row}>
                    <Picture of={item} sx={{ flex: 'none', width: 64, height: 64 }} />
                    <Box sx={{ minWidth: 0, fontSize: '0.875rem' }}>
                      <Link href={item.link ?? undefined} sx={{ fontSize: '1rem' }}>
                        {item.title}
                      </Link>
                      {item.category && <Muted>{term(item.category)}</Muted>}
                      {item.text && (
                        <RichText html={item.text} level={3} language={item.language} />
                      )}
                    </Box>
                  </Box>
                ))}
              </Rows>
            </Card>
          </Part>
        )
      }
    </Loaded>
  );
}
