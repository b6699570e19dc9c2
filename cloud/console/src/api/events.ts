import { create } from "zustand";

import type { webhooks } from "./schema.gen";
import { forget } from "./session";

export type ServerEvent = webhooks["events"]["post"]["requestBody"]["content"]["application/json"];

const SIGNED_OUT = 4401;

export const useConnection = create(() => ({ lost: false }));

/** Listen, reconnecting as often as it takes, until the returned function is called. */
export function listen(token: string, onEvent: (event: ServerEvent) => void) {
  let socket: WebSocket;
  let timer: number | undefined;
  let failures = 0;

  function connect() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/events`);
    socket.onopen = () => socket.send(JSON.stringify({ token, activity: true }));
    socket.onmessage = (message: MessageEvent<string>) => {
      const event = JSON.parse(message.data) as ServerEvent;
      if (event.type === "ready") {
        failures = 0;
        useConnection.setState({ lost: false });
      }
      onEvent(event);
    };
    socket.onclose = ({ code }) => {
      if (code === SIGNED_OUT) return forget(token);
      useConnection.setState({ lost: failures > 0 });
      // The jitter keeps a company's tabs from all returning at once after a restart.
      timer = setTimeout(connect, Math.min(250 * 2 ** failures++, 8000) * (0.5 + Math.random()));
    };
  }

  connect();
  return () => {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  };
}
