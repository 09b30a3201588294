/**
 * What Safari 15.4, the oldest browser that the portal supports, does not have, as it stands in minified code.
 * Types know nothing of a browser's age, nor of what a package uses. The shell's `older-browsers.ts`
 * supplies the few things that are not listed.
 */
const tooNew = {
  'a lookbehind in a regular expression': /\(\?<[=!][^"'`]/,
  "a class's static block": /[{};]static\{/,
  'a newer static method':
    /\b((Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|AbortSignal\.any|Iterator\.from|Response\.json|RegExp\.escape|Uint8Array\.from(Base64|Hex)|URL\.parse)\(/,
  'URL.canParse': /(?<!typeof URL\.canParse\)return )URL\.canParse\(/,
  'a newer method of a set':
    /\.(symmetricDifference|isSubsetOf|isSupersetOf|isDisjointFrom)\(|new Set\([^()]*\)\.(union|intersection|difference)\(/,
  "an iterator's helper":
    /\.(keys|values|entries)\(\)\.(toArray|take|drop|flatMap|map|filter|find|some|every|reduce)\(/,
  'a newer method of an element or a string':
    /\.(showPicker|checkVisibility|showPopover|isWellFormed|toWellFormed)\(|\.requestSubmit\(\)(?! instead)/,
  'a dependable en-CA, whose dates changed their order for a while': /["'`]en-CA["'`]/,
  'a newer global': /\b(requestIdleCallback|OffscreenCanvas|(Dec|C)ompressionStream)\(/,
};

/** pdf.js wants Safari 16.4. Where it fails, the viewer offers the download. */
const PDF_JS = 'pdfjs_internal_id_';

/** Each use, with the code around it. */
export const tooNewIn = (code) =>
  Object.entries(tooNew).flatMap(([what, pattern]) => {
    const at = code.search(pattern);
    return at < 0 ? [] : `${what}: ${code.slice(Math.max(0, at - 40), at + 60)}`;
  });

/** A plugin that fails a build which an older iPhone could not run. */
export const forOlderBrowsers = ({ hooks }) =>
  hooks.thisCompilation.tap('older browsers', (compilation) =>
    compilation.hooks.afterProcessAssets.tap('older browsers', () => {
      for (const { name, source } of compilation.getAssets()) {
        const code = /\.m?js$/.test(name) ? String(source.source()) : '';
        if (code.includes(PDF_JS)) continue;
        for (const use of tooNewIn(code))
          compilation.errors.push(new Error(`${name}: Safari 15.4 lacks ${use}`));
      }
    }),
  );
