import {
  contentKinds,
  contentPaths,
  textPages,
  type TextPage,
} from '@hearth/content-management-contract';
import { formPaths } from '@hearth/forms-contract';
import { Button, Inline, t } from '@hearth/web';
import type { ReactNode } from 'react';
import { Latest, ReaderPage, seeAll } from '../items/Listing';
import { CallUs } from './CallUs';
import { PageTexts } from './PageTexts';

const PublicPage = ({ page, children }: { page: TextPage; children?: ReactNode }) => (
  <ReaderPage title={t(textPages[page])}>
    {children}
    <PageTexts page={page} />
    <Inline>
      <CallUs />
      <Button variant="outlined" href={formPaths.inquiry}>
        {t('Ask us to get in touch')}
      </Button>
    </Inline>
  </ReaderPage>
);

export const WhoWeAre = () => <PublicPage page="whoweare" />;
export const WhatWeDo = () => <PublicPage page="whatwedo" />;
export const WhereWeServe = () => <PublicPage page="whereweserve" />;

/** Each with a list of its own that a visitor may open. */
const news = {
  announcements: contentPaths.announcement,
  updates: contentKinds.updates.readPath,
  newsletters: contentKinds.newsletters.readPath,
  recognition: contentKinds.recognition.readPath,
  contacts: contentKinds.contacts.readPath,
};

export const Newsroom = () => (
  <PublicPage page="newsroom">
    {(Object.keys(news) as (keyof typeof news)[]).map((kind) => {
      const title = t(contentKinds[kind].title);
      return <Latest key={kind} of={{ kind }} title={title} more={seeAll(news[kind], title)} />;
    })}
  </PublicPage>
);
