import { t } from "i18next";
import { Fragment } from "react";
import { Link } from "react-router";

import { folderLink, titleOf, useVolume } from "./volume";

/** The way from the top of the volume down to a folder. */
export function Crumbs({ folder }: { folder: string }) {
  const volume = useVolume();
  const parts = folder ? folder.split("/") : [];
  return (
    <nav aria-label={t("files.path")} className="flex flex-wrap gap-x-1.5 wrap-anywhere">
      {[titleOf(volume), ...parts].map((name, depth) => (
        <Fragment key={depth}>
          <Link to={folderLink(volume, parts.slice(0, depth).join("/"))} className="hover:text-text hover:underline">
            {name}
          </Link>
          <span aria-hidden>/</span>
        </Fragment>
      ))}
    </nav>
  );
}
