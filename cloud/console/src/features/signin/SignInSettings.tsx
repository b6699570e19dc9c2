import { useQuery } from "@tanstack/react-query";
import { t } from "i18next";

import { api, data } from "@/api/client";
import { Loaded } from "@/ui/Loaded";
import { Section } from "@/ui/Page";

import { DirectorySync } from "./DirectorySync";
import { ProviderForm } from "./ProviderForm";

export function SignInSettings() {
  const settings = useQuery({ queryKey: ["sso"], queryFn: () => data(api.GET("/api/sso")) });
  return (
    <Loaded query={settings}>
      {(saved) => (
        <div className="flex max-w-3xl flex-col gap-5">
          <ProviderForm key={saved.provider?.company_code} settings={saved} />
          <DirectorySync />
          <Section title={t("signin.mail.title")} hint={t(saved.sends_mail ? "signin.mail.on" : "signin.mail.off")}>
            {null}
          </Section>
        </div>
      )}
    </Loaded>
  );
}
