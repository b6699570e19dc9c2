import clsx from "clsx";
import { t } from "i18next";
import { CornerDownRight, Network, Pencil, Plus, Search, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";

import { api } from "@/api/client";
import { count } from "@/lib/format";
import { Button, ButtonLink } from "@/ui/Button";
import { Confirm, Dialog } from "@/ui/Dialog";
import { Empty } from "@/ui/Empty";
import { CONTROL, TextField } from "@/ui/Field";
import { Form, type Values } from "@/ui/Form";
import { Loaded } from "@/ui/Loaded";
import { MenuItem, RowMenu } from "@/ui/Menu";
import { byId, type Column, Table } from "@/ui/Table";

import { DepartmentField } from "./fields";
import { branch, type Department, useDepartments } from "./queries";

const PAGE = 200;

const at = ({ id }: Department) => ({ path: { department_id: id } });

export function Departments() {
  const [adding, setAdding] = useState(false);
  const add = (
    <Button icon={Plus} className="h-9" onClick={() => setAdding(true)}>
      {t("directory.add")}
    </Button>
  );
  const empty = (
    <Empty icon={Network} title={t("directory.emptyTitle")} hint={t("directory.emptyHint")}>
      {add}
      <ButtonLink to="/people/import" className="h-9">
        {t("directory.fromFile")}
      </ButtonLink>
    </Empty>
  );
  return (
    <>
      <Loaded query={useDepartments()}>{(all) => (all.length ? <Tree all={all}>{add}</Tree> : empty)}</Loaded>
      {adding && <DepartmentDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function Tree({ all, children }: { all: Department[]; children: ReactNode }) {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const wanted = search.trim().toLowerCase();
  const found = all.filter(({ path }) => path.toLowerCase().includes(wanted));
  const columns: Column<Department>[] = [
    {
      title: t("people.department"),
      kind: "main",
      cell: ({ id, name, path, depth }) => (
        <div
          className="flex items-center gap-1.5"
          style={{ paddingInlineStart: `${wanted ? 0 : Math.max(0, depth - 1) * 1.4}rem` }}
        >
          {depth > 0 && !wanted && <CornerDownRight className="text-muted" />}
          <Link to={`/people?department=${id}`} className={clsx("truncate hover:underline", !depth && "font-medium")}>
            {wanted ? path : name}
          </Link>
        </div>
      ),
    },
    {
      title: t("shell.nav.people"),
      kind: "number",
      cell: (top) => count(branch(all, top).reduce((sum, { people }) => sum + people, 0)),
    },
    { title: t("ui.actions"), kind: "actions", cell: (department) => <Actions department={department} /> },
  ];
  return (
    <div className="flex flex-col gap-3">
      <div className="flex justify-between gap-2">
        <div className="relative min-w-0 flex-1 sm:max-w-72">
          <Search className="pointer-events-none absolute start-2.5 top-2.5 text-muted" />
          <input
            type="search"
            aria-label={t("ui.search")}
            placeholder={t("ui.search")}
            className={clsx(CONTROL, "h-9 ps-8")}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        </div>
        {children}
      </div>
      {found.length ? (
        <Table rows={found.slice(0, limit)} columns={columns} rowKey={byId} />
      ) : (
        <p className="py-12 text-center wrap-anywhere text-muted">{t("ui.noMatch", { search })}</p>
      )}
      {found.length > limit && (
        <Button className="self-center" onClick={() => setLimit(limit + PAGE)}>
          {t("ui.more")}
        </Button>
      )}
    </div>
  );
}

function Actions({ department }: { department: Department }) {
  const [doing, setDoing] = useState<"add" | "edit" | "remove">();
  const close = () => setDoing(undefined);
  return (
    <>
      <RowMenu name={department.name}>
        <MenuItem icon={Plus} onSelect={() => setDoing("add")}>
          {t("directory.addInside")}
        </MenuItem>
        <MenuItem icon={Pencil} onSelect={() => setDoing("edit")}>
          {t("directory.edit")}
        </MenuItem>
        <MenuItem danger icon={Trash2} onSelect={() => setDoing("remove")}>
          {t("directory.remove")}
        </MenuItem>
      </RowMenu>
      {doing === "add" && <DepartmentDialog parentId={department.id} onClose={close} />}
      {doing === "edit" && <DepartmentDialog department={department} parentId={department.parent_id} onClose={close} />}
      {doing === "remove" && (
        <Confirm
          title={t("directory.removeTitle", { name: department.name })}
          hint={t("directory.removeHint")}
          submit={t("directory.remove")}
          action={() => api.DELETE("/api/departments/{department_id}", { params: at(department) })}
          onClose={close}
        />
      )}
    </>
  );
}

function DepartmentDialog(props: { department?: Department; parentId?: string | null; onClose: () => void }) {
  const { department, parentId, onClose } = props;
  function save(value: Values) {
    const body = { name: value("name"), parent_id: value("parent_id") || null };
    if (!department) return api.POST("/api/departments", { body });
    return api.PATCH("/api/departments/{department_id}", { params: at(department), body });
  }
  return (
    <Dialog title={department?.name ?? t("directory.add")} onClose={onClose}>
      <Form submit={t("ui.save")} action={save} onDone={onClose} onCancel={onClose}>
        <TextField
          name="name"
          label={t("ui.name")}
          maxLength={200}
          autoComplete="off"
          defaultValue={department?.name}
        />
        <DepartmentField
          name="parent_id"
          label={t("directory.parent")}
          hint={t("directory.parentHint")}
          none={t("directory.top")}
          except={department}
          defaultValue={parentId ?? ""}
        />
      </Form>
    </Dialog>
  );
}
