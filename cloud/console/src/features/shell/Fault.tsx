import { t } from "i18next";
import { Compass, TriangleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";

import { Button, ButtonLink } from "@/ui/Button";
import { Empty } from "@/ui/Empty";

/** A fault in one page leaves the rest of the console standing. */
export class Fault extends Component<{ children: ReactNode }> {
  state = { broken: false };

  static getDerivedStateFromError = () => ({ broken: true });

  render() {
    if (!this.state.broken) return this.props.children;
    return (
      <Empty icon={TriangleAlert} title={t("shell.brokenTitle")} hint={t("shell.brokenHint")}>
        <Button onClick={() => location.reload()}>{t("shell.reload")}</Button>
      </Empty>
    );
  }
}

export function NoSuchPage() {
  return (
    <Empty icon={Compass} title={t("shell.missingTitle")} hint={t("shell.missingHint")}>
      <ButtonLink to="/chat">{t("shell.home")}</ButtonLink>
    </Empty>
  );
}
