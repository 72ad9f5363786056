// The service worker of a saved book. It is the same for every edition.
import { answer } from "../offline/answer";
import { Copy } from "../offline/copy";

/** TypeScript's own types for a service worker cannot be mixed with those for a page. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall: () => void;
  onactivate: (event: { waitUntil(work: Promise<void>): void }) => void;
  onfetch: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void;
};

const copy = new Copy(self.registration.scope);

self.oninstall = () => void self.skipWaiting();
self.onactivate = (event) => event.waitUntil(self.clients.claim());
self.onfetch = (event) => {
  const { method, url, cache } = event.request;
  // A page that is saving an edition asks with no-store, and must hear from the host itself.
  if (method === "GET" && url.startsWith(copy.root) && cache !== "no-store") {
    event.respondWith(answer(copy, event.request));
  }
};
