import { contentKinds, type Published } from '@hearth/content-management-contract';
import { Button, Empty, Stack, t, TextInput, useUrlState } from '@hearth/web';
import type { SubmitEvent } from 'react';
import { Listing, ReaderPage } from '../items/Listing';
import { ItemRows } from '../items/cards';
import { categoryOf, excerptOf, lineOf } from '../items/summary';

const detail = (item: Published) => (
  <>
    {[t(contentKinds[item.kind].title), lineOf(item) || categoryOf(item)]
      .filter(Boolean)
      .join(' · ')}
    <br />
    {excerptOf(item)}
  </>
);

export function Search() {
  const { search, change } = useUrlState();
  const words = search.get('words') ?? '';
  function find(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    change({ words: String(new FormData(event.currentTarget).get('words')).trim(), page: null });
  }
  return (
    <ReaderPage
      title={t('Search')}
      lead={t('Find news, events, documents, forms, courses and help.')}
    >
      <Stack
        component="form"
        role="search"
        direction="row"
        spacing={1}
        onSubmit={find}
        sx={{ alignItems: 'flex-end', '& > div': { flex: 1 } }}
      >
        <TextInput
          type="search"
          name="words"
          label={t('Words to find')}
          defaultValue={words}
          inputProps={{ maxLength: 200 }}
        />
        <Button type="submit" variant="contained">
          {t('Search')}
        </Button>
      </Stack>
      {words && (
        <Listing
          of={{ search: words }}
          empty={<Empty title={t('No result found')}>{t('Try fewer words, or other ones.')}</Empty>}
        >
          {(items) => <ItemRows items={items} detail={detail} />}
        </Listing>
      )}
    </ReaderPage>
  );
}
