// JupyterLite takes any service worker that it finds for its own, and removes all others on the host.
// So its pages are shown only those under its folder.

(() => {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const folder = new URL(document.currentScript?.dataset.folder ?? "", location.href).href;
  const everyRegistration = workers.getRegistrations.bind(workers);
  workers.getRegistrations = async () => (await everyRegistration()).filter(({ scope }) => scope === folder);
  workers.getRegistration = async () => (await workers.getRegistrations())[0];
  Object.defineProperty(workers, "controller", {
    get() {
      /** @type {ServiceWorker | null} */
      const controller = Reflect.get(ServiceWorkerContainer.prototype, "controller", workers);
      return controller?.scriptURL.startsWith(folder) ? controller : null;
    },
  });
})();
