import { randomUUID } from 'node:crypto';
import { contentKinds, HIPAA_COURSE, kindNames } from '@hearth/content-management-contract';
import type { Caller, Values } from '@hearth/contracts';
import { findHome, hearth } from '@hearth/server/access';
import { samplePdf } from '@hearth/server/demo';
import { saveUpload } from '@hearth/server/files';
import { found } from '@hearth/server/http';
import type { Platform } from '@hearth/server/platform';
import { saveItem } from '../editing/write-items';
import { Version } from '../items/entities';
import { filledIn } from '../items/queries';
import { keepPlace } from '../training/learning';
import { demoItems, type DemoItem } from './items';
import { drawScene, sceneDescriptions, type Scene } from './pictures';
import { demoSpanish } from './spanish';

export async function seedDemoContent(
  platform: Platform,
  { editor, foster }: Record<'editor' | 'foster', Caller>,
) {
  const visit = { ...hearth, caller: editor };
  const pictures: Partial<Record<Scene, string>> = {};

  async function withFiles({ scene, pdf, ...values }: DemoItem) {
    if (scene) {
      pictures[scene] ??= (await saveUpload(platform, visit, await drawScene(scene))).id;
      Object.assign(values, { pictureId: pictures[scene], pictureAlt: sceneDescriptions[scene] });
    }
    if (pdf)
      values.fileId = (await saveUpload(platform, visit, await samplePdf(values.title, pdf))).id;
    const [titleInSpanish, textInSpanish] = demoSpanish[values.title] ?? [];
    return { ...values, titleInSpanish, textInSpanish } as Values;
  }

  const items = demoItems();
  for (const kind of kindNames) {
    for (const item of items[kind] ?? []) {
      const values = filledIn(contentKinds[kind].fields, await withFiles(item));
      const saving = { ...values, version: 0, publish: !item.draft };
      await platform.db.transaction((tx) =>
        saveItem(tx, visit, { kind, id: randomUUID() }, saving),
      );
    }
  }

  const db = platform.db.manager;
  const served = await db.findOneByOrFail(Version, { category: 'whereweserve', version: 1 });
  const named = {
    ...filledIn(contentKinds.pages.fields, served.fields as Values),
    title: 'Kansas, Nebraska and Oklahoma',
    titleInSpanish: 'Kansas, Nebraska y Oklahoma',
  };
  await platform.db.transaction((tx) =>
    saveItem(
      tx,
      visit,
      { kind: 'pages', id: served.itemId },
      { ...named, version: 1, publish: true },
    ),
  );

  const home = found(await findHome(db, found(foster.providerId)));
  const progress = { courseId: HIPAA_COURSE, memberId: found(foster.memberId), step: 3 };
  await keepPlace(db, { ...hearth, caller: foster, home }, progress);
}
