export default () => globalThis.stopPortals();
