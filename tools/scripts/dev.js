// The demo on PORT, rebuilt as its source changes: pages reload, and the server starts again.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { installPackages } from './shell.js';

installPackages();
process.env.NODE_ENV = 'development';
const { rspack } = await import('@rspack/core');
const { RspackDevServer } = await import('@rspack/dev-server');
const { default: getPort } = await import('get-port');

const configOf = async (app) => (await import(`../../apps/${app}/rspack.config.js`)).default;
const remotes = readdirSync('apps')
  .map((app) => `${app}/web`)
  .filter((app) => existsSync(`apps/${app}`));
const port = Number(process.env.PORT || 8080);
const serverPort = await getPort({ host: '127.0.0.1' });

let server;
async function stopServer() {
  if (server?.kill()) await once(server, 'exit');
}
async function restartServer() {
  await stopServer();
  server = spawn(process.execPath, ['dist/server/hearth.js', 'start', '--demo'], {
    env: {
      ...process.env,
      PORT: serverPort,
      HOST: '127.0.0.1',
      PUBLIC_URL: `http://localhost:${port}`,
    },
    stdio: 'inherit',
  });
}

const pages = new RspackDevServer(
  {
    host: 'localhost',
    port,
    hot: false,
    static: false,
    historyApiFallback: true,
    proxy: [{ context: ['/api'], target: `http://127.0.0.1:${serverPort}` }],
  },
  rspack((await Promise.all(['shell', ...remotes].map(configOf))).flat()),
);
await pages.start();

let restarting = Promise.resolve();
const watching = rspack(await configOf('cli')).watch({}, (error, stats) => {
  if (error || stats.hasErrors()) console.error(error ?? stats.toString('errors-only'));
  else restarting = restarting.then(restartServer);
});

function quit() {
  watching.close();
  restarting = restarting.then(stopServer).then(() => process.exit());
}
process.on('SIGINT', quit).on('SIGTERM', quit);
