import { t } from "i18next";
import { ChevronRight, Laptop, NotebookPen } from "lucide-react";
import { useState } from "react";

import { api, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import type { Employee } from "@/features/employees/queries";
import { at, useVolume, useVolumeById, VolumeContext } from "@/features/files/volume";
import { Badge } from "@/ui/Badge";
import { Empty } from "@/ui/Empty";
import { List } from "@/ui/List";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Page";

import { Note, NoteText } from "./Note";
import { Results } from "./Results";
import { SearchBox, useSearched } from "./SearchBox";

const LONG_TERM = "memory.md";

const isLongTerm = ({ path }: Schema<"NoteOut">) => path.toLowerCase() === LONG_TERM;

export function EmployeeMemory({ employee }: { employee: Employee }) {
  if (employee.host === "cloud") return <CloudMemory volumeId={employee.workspace_volume_id} />;
  const title = t("memory.onLaptopTitle", { owner: employee.owner_name });
  return <Empty icon={Laptop} title={title} hint={t("memory.onLaptopHint")} />;
}

function CloudMemory({ volumeId }: { volumeId: string }) {
  const searched = useSearched();
  return (
    <Loaded query={useVolumeById(volumeId)}>
      {(volume) => (
        <VolumeContext value={volume}>
          <div className="flex">
            <SearchBox label={t("memory.searchNotes")} />
          </div>
          {searched ? (
            <Results
              queryKey={["notes", volume.id]}
              search={(q) =>
                api.GET("/api/volumes/{volume_id}/notes/search", { params: { ...at(volume), query: { q } } })
              }
              advice={t("memory.nothingInNotes")}
            />
          ) : (
            <Notes />
          )}
        </VolumeContext>
      )}
    </Loaded>
  );
}

function Notes() {
  const volume = useVolume();
  const name = volume.agent_name;
  const notes = useListing(["volumes", volume.id, "notes"], (query) =>
    api.GET("/api/volumes/{volume_id}/notes", { params: { ...at(volume), query } }),
  );
  return (
    <Loaded query={{ ...notes.query, data: notes.items }}>
      {(items) => (
        <>
          <Section title={t("memory.longTerm")} hint={t("memory.longTermHint", { name })}>
            {items.filter(isLongTerm).map((note) => (
              <Note key={note.path} note={note} />
            ))}
            {!items.some(isLongTerm) && <NoteText path={LONG_TERM} shared content={{ revision: 0, text: "" }} />}
          </Section>
          <Section title={t("memory.daily")} hint={t("memory.dailyHint", { name })}>
            <List
              of={{ ...notes, items: items.filter((note) => !isLongTerm(note)) }}
              searchable={false}
              empty={
                <Empty icon={NotebookPen} title={t("memory.noNotesTitle")} hint={t("memory.noNotesHint", { name })} />
              }
            >
              {(daily) => (
                <div className="divide-y border-t">
                  {daily.map((note, number) => (
                    <Day key={note.path} note={note} newest={number === 0} />
                  ))}
                </div>
              )}
            </List>
          </Section>
        </>
      )}
    </Loaded>
  );
}

function Day({ note, newest }: { note: Schema<"NoteOut">; newest: boolean }) {
  const [open, setOpen] = useState(newest);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)} className="group py-1 last:pb-0">
      <summary className="flex cursor-pointer list-none items-center gap-2 py-2">
        <ChevronRight className="text-muted transition-transform group-open:rotate-90" />
        <span className="truncate font-medium tabular-nums">{note.path.replace(/^memory\/|\.md$/gi, "")}</span>
        {!note.shared && <Badge>{t("files.onlyYou")}</Badge>}
      </summary>
      {open && (
        <div className="ps-6 pb-3">
          <Note note={note} />
        </div>
      )}
    </details>
  );
}
