import { t } from "i18next";
import { Pencil, RefreshCw, Trash2 } from "lucide-react";
import { useState } from "react";

import { api, data } from "@/api/client";
import { useMe } from "@/api/me";
import { Button } from "@/ui/Button";
import { Confirm, Dialog } from "@/ui/Dialog";
import { TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { toast, useAction } from "@/ui/toasts";

import { audience, AudienceFields } from "./Audience";
import { at, type Server } from "./queries";
import { ServerFields, serverFields } from "./ServerFields";
import { lastError } from "./Status";

/** On the server's own page, which gives `onRemoved`, the common actions are buttons. */
export function ServerActions({ server, onRemoved }: { server: Server; onRemoved?: () => void }) {
  const mayEdit = useMe().isPlatformAdmin || server.transport !== "stdio";
  const [doing, setDoing] = useState<"edit" | "remove">();
  const close = () => setDoing(undefined);
  const params = at(server);
  const refresh = useAction(() => data(api.POST("/api/mcp/servers/{mcp_server_id}/refresh", { params })), report);
  async function remove() {
    await api.DELETE("/api/mcp/servers/{mcp_server_id}", { params });
    onRemoved?.();
  }
  return (
    <div className="flex justify-end gap-2">
      {onRemoved && (
        <Button icon={RefreshCw} busy={refresh.isPending} onClick={() => refresh.mutate()}>
          {t("mcp.refresh")}
        </Button>
      )}
      {onRemoved && mayEdit && (
        <Button icon={Pencil} onClick={() => setDoing("edit")}>
          {t("ui.edit")}
        </Button>
      )}
      <RowMenu name={server.name}>
        {!onRemoved && (
          <MenuItem icon={RefreshCw} onSelect={() => refresh.mutate()}>
            {t("mcp.refresh")}
          </MenuItem>
        )}
        {!onRemoved && mayEdit && (
          <MenuItem icon={Pencil} onSelect={() => setDoing("edit")}>
            {t("ui.edit")}
          </MenuItem>
        )}
        <MenuItem danger icon={Trash2} onSelect={() => setDoing("remove")}>
          {t("mcp.remove")}
        </MenuItem>
      </RowMenu>
      {doing === "edit" && <EditServer server={server} onClose={close} />}
      {doing === "remove" && (
        <Confirm
          title={t("mcp.removeTitle", { name: server.name })}
          hint={t("mcp.removeHint")}
          submit={t("mcp.remove")}
          action={remove}
          onClose={close}
        />
      )}
    </div>
  );
}

function report(server: Server) {
  if (server.status === "failing") toast(`${server.name}: ${lastError(server)}`, "danger");
  if (server.status === "working") toast(t("mcp.refreshed", { name: server.name }));
}

function EditServer({ server, onClose }: { server: Server; onClose: () => void }) {
  const save = (value: Values, form: FormData) =>
    api.PATCH("/api/mcp/servers/{mcp_server_id}", {
      params: at(server),
      body: {
        ...serverFields(value, form, server.value_names),
        ...audience(form),
        timeout_seconds: Number(value("timeout")),
      },
    });
  return (
    <Dialog title={server.name} onClose={onClose}>
      <Form submit={t("ui.save")} action={save} onDone={onClose} onCancel={onClose}>
        <ServerFields transport={server.transport} server={server} />
        <AudienceFields server={server} />
        <TextField
          name="timeout"
          label={t("mcp.timeout")}
          type="number"
          min={1}
          max={180}
          defaultValue={server.timeout_seconds}
        />
      </Form>
    </Dialog>
  );
}
