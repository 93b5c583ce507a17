import { afterEach, expect, test, vi } from "vitest";
import { askPermission, subscribe } from "./browser-push";

vi.mock("./service-worker?worker&url", () => ({ default: "service-worker.js" }));

function browserWith(pushManager: object) {
  const serviceWorker = { register: async () => {}, ready: Promise.resolve({ pushManager }) };
  vi.stubGlobal("navigator", { serviceWorker });
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a subscription made with the site's old key gives way to a new one", async () => {
  let old = true;
  browserWith({
    async subscribe() {
      if (old) throw new DOMException("", "InvalidStateError");
      return { toJSON: () => ({ endpoint: "new" }) };
    },
    getSubscription: async () => ({
      unsubscribe() {
        old = false;
      },
    }),
  });
  expect(await subscribe("BA-_")).toEqual({ endpoint: "new" });
});

test("a push service that never answers is given up", async () => {
  vi.useFakeTimers();
  browserWith({ subscribe: () => new Promise(() => {}) });
  const failure = expect(subscribe("BA-_")).rejects.toThrow("could not sign up");
  await vi.runAllTimersAsync();
  await failure;
});

test("a question that was closed is told apart from a refusal", async () => {
  vi.stubGlobal("Notification", { requestPermission: async () => "default" });
  await expect(askPermission()).rejects.toThrow("choose Allow");
});
