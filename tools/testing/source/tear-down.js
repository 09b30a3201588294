export default () => globalThis.stopRun?.();
