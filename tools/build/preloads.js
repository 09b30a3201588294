/**
 * Writes preloads.json beside a build: the scripts that each named part needs, for the gateway to
 * announce in the page. `parts` gives each name the file that its code starts from.
 */
export const listPreloads = (parts) => (compiler) => {
  const { Compilation, sources } = compiler.rspack;
  compiler.hooks.thisCompilation.tap('preloads', (compilation) => {
    const { chunkGraph } = compilation;
    const holds = (source) => (chunk) =>
      chunkGraph
        .getChunkModules(chunk)
        .some((module) => (module.rootModule ?? module).resource === source);
    const scriptsOf = (source) =>
      compilation.chunkGroups
        .find((group) => group.chunks.some(holds(source)))
        .getFiles()
        .filter((file) => file.endsWith('.js'))
        .map((file) => compilation.outputOptions.publicPath + file);

    const stage = Compilation.PROCESS_ASSETS_STAGE_REPORT;
    compilation.hooks.processAssets.tap({ name: 'preloads', stage }, () => {
      const scripts = Object.entries(parts).map(([name, source]) => [name, scriptsOf(source)]);
      const json = JSON.stringify(Object.fromEntries(scripts));
      compilation.emitAsset('preloads.json', new sources.RawSource(json));
    });
  });
};
