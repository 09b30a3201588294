import { contentKinds, type Published } from '@hearth/content-management-contract';
import {
  Card,
  Inline,
  isRefusal,
  Loaded,
  pathQuery,
  Stack,
  t,
  useQuery,
  useUrlState,
} from '@hearth/web';
import { DownloadButton } from '@hearth/web/lists';
import type { ReactNode } from 'react';
import { ItemBody } from '../items/ItemBody';
import { ReaderPage } from '../items/Listing';
import { lineOf } from '../items/summary';
import { useReader } from '../published/use-published';
import { Events } from './Events';
import { NotHere } from './NotHere';
import { Search } from './Search';
import { Announcements } from './lists';

function Item({ id }: { id: string }) {
  // A link to one item works for a visitor from any state.
  const { as, language } = useReader();
  const path = `/api/content-management/published/${encodeURIComponent(id)}`;
  const read = useQuery(pathQuery<Published>(path, { as, language }));
  if (isRefusal(read.error, 404)) return <NotHere />;
  const item = read.data;
  return (
    <ReaderPage
      whole
      title={item?.title ?? t('News and resources')}
      lead={item && (lineOf(item) || t(contentKinds[item.kind].title))}
    >
      <Loaded query={read}>
        {(loaded) => (
          <Card>
            <Stack spacing={2} useFlexGap>
              <ItemBody item={loaded} level={2} />
              {loaded.kind === 'events' && (
                <Inline>
                  <DownloadButton
                    variant="contained"
                    url={`/api/content-management/calendar/${loaded.id}`}
                    name={`${loaded.title}.ics`}
                  >
                    {t('Add to my calendar')}
                  </DownloadButton>
                </Inline>
              )}
            </Stack>
          </Card>
        )}
      </Loaded>
    </ReaderPage>
  );
}

/** Without an id, as from an old bookmark, it is the list to pick from. */
function Detail({ list }: { list: ReactNode }) {
  const id = useUrlState().search.get('id');
  return id ? <Item id={id} /> : list;
}

export const AnnouncementDetail = () => <Detail list={<Announcements />} />;
export const EventDetail = () => <Detail list={<Events />} />;
export const AnyItem = () => <Detail list={<Search />} />;
