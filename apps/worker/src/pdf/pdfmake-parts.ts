import { createRequire } from 'node:module';

/** One of pdfmake's inner classes, to add to. They may change in any version, so package.json pins it. */
export const prototypeOf = <Methods>(name: string) =>
  (createRequire(__filename)(`pdfmake/js/${name}`) as { default: { prototype: Methods } }).default
    .prototype;
