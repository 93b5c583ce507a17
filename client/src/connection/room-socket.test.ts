import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RoomSocket } from "./room-socket";

let network: { http: boolean; sockets: boolean };
let opened: object[];
let socket: RoomSocket;

class FakeSocket {
  constructor() {
    opened.push(this);
    setTimeout(() => (network.sockets ? this.onopen?.() : this.onclose?.({ code: 1006 })));
  }
  send() {}
  close() {}
}

beforeEach(() => {
  vi.useFakeTimers();
  [network, opened] = [{ http: false, sockets: false }, []];
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("document", { baseURI: "http://localhost/" });
  vi.stubGlobal("fetch", async () =>
    network.http ? Response.json({}) : new Response("Bad Gateway", { status: 502 }),
  );
  socket = new RoomSocket("ws://localhost/ws/room", undefined, { onDrop() {}, onWake() {} });
});

afterEach(() => {
  socket.close();
  vi.unstubAllGlobals();
});

test("no socket is tried during an outage, and one is within seconds of its end", async () => {
  await vi.advanceTimersByTimeAsync(150_000);
  expect(opened).toHaveLength(1);
  network = { http: true, sockets: true };
  await vi.advanceTimersByTimeAsync(4100);
  expect([opened.length, socket.blocked.value]).toEqual([2, false]);
});

test("sockets count as blocked for as long as they fail beside a server that answers", async () => {
  await vi.advanceTimersByTimeAsync(20_000);
  expect(socket.blocked.value).toBe(false);
  network.http = true;
  await vi.advanceTimersByTimeAsync(20_000);
  expect(socket.blocked.value).toBe(true);
  network.sockets = true;
  await vi.advanceTimersByTimeAsync(4100);
  expect(socket.blocked.value).toBe(false);
});

test("a socket that is closed while it asks whether the server is up stays closed", async () => {
  vi.stubGlobal("fetch", async () => {
    queueMicrotask(() => socket.close());
    return Response.json({});
  });
  await vi.advanceTimersByTimeAsync(20_000);
  expect(opened).toHaveLength(1);
});
