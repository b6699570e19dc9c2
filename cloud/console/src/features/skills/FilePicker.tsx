import { t } from "i18next";
import { Upload } from "lucide-react";

interface Props {
  label: string;
  accept: string;
  file?: File;
  onChange: (file?: File) => void;
}

/** The input covers the box, so a file can be dropped on it. */
export function FilePicker({ label, accept, file, onChange }: Props) {
  return (
    <div className="relative flex flex-col items-center gap-1.5 rounded-md border border-dashed px-4 py-7 text-center outline-accent hover:bg-canvas has-focus-visible:outline-2">
      <Upload className="text-muted" />
      <span className="font-medium wrap-anywhere">{file?.name ?? label}</span>
      <span className="text-sm text-muted">{t("skills.drop")}</span>
      <input
        type="file"
        required
        aria-label={label}
        accept={accept}
        className="absolute inset-0 size-full cursor-pointer opacity-0"
        onChange={(event) => onChange(event.target.files?.[0])}
      />
    </div>
  );
}
