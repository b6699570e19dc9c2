import { Route, Routes } from "react-router";

import { useSession } from "./api/session";
import { ApprovalsPage, Decided, Digest, Pending } from "./features/approvals/ApprovalsPage";
import { AuditPage } from "./features/audit/AuditPage";
import { ChatPage } from "./features/chat/ChatPage";
import { ChooseEmployee } from "./features/chat/ChooseEmployee";
import { Conversation } from "./features/chat/Conversation";
import { NewConversation } from "./features/chat/NewConversation";
import { DevicesPage } from "./features/devices/DevicesPage";
import { EmployeePage } from "./features/employees/EmployeePage";
import { EmployeesPage } from "./features/employees/EmployeesPage";
import { ConnectPage } from "./features/entry/ConnectPage";
import { FirstModelPage } from "./features/entry/FirstModelPage";
import { JoinPage } from "./features/entry/JoinPage";
import { SetupPage } from "./features/entry/SetupPage";
import { FilePage } from "./features/files/FilePage";
import { FolderPage } from "./features/files/FolderPage";
import { TrashPage } from "./features/files/TrashPage";
import { OpenVolume, VolumesPage } from "./features/files/VolumesPage";
import { InspectedConversation } from "./features/inspections/InspectedConversation";
import { Inspections } from "./features/inspections/Inspections";
import { McpServers } from "./features/mcp/McpServers";
import { SearchPage } from "./features/memory/SearchPage";
import { ModelsPage } from "./features/models/ModelsPage";
import { PagesPage } from "./features/pages/PagesPage";
import { Invitations } from "./features/people/Invitations";
import { Members } from "./features/people/Members";
import { PeoplePage } from "./features/people/PeoplePage";
import { RunsPage } from "./features/runs/RunsPage";
import { Sandbox } from "./features/sandbox/Sandbox";
import { Secrets } from "./features/secrets/Secrets";
import { Company } from "./features/settings/Company";
import { Security } from "./features/settings/Security";
import { SettingsPage } from "./features/settings/SettingsPage";
import { You } from "./features/settings/You";
import { AdminOnly } from "./features/shell/AdminOnly";
import { NoSuchPage } from "./features/shell/Fault";
import { Shell } from "./features/shell/Shell";
import { SignedIn } from "./features/shell/SignedIn";
import { ToolsPage } from "./features/shell/ToolsPage";
import { SkillsPage } from "./features/skills/SkillsPage";
import { Home } from "./features/start/Home";
import { StartPage } from "./features/start/StartPage";
import { ApiTokens } from "./features/tokens/ApiTokens";
import { WebSearch } from "./features/web/WebSearch";
import { Departments } from "./features/directory/Departments";
import { DirectoryImport } from "./features/directory/DirectoryImport";
import { CompaniesPage } from "./features/companies/CompaniesPage";
import { SignInSettings } from "./features/signin/SignInSettings";
import { ResetPage } from "./features/signin/ResetPage";
import { SingleSignOnReturn } from "./features/signin/SingleSignOnReturn";
import { RulesPage } from "./features/autonomy/RulesPage";
import { StandingPermissions } from "./features/autonomy/StandingPermissions";
import { UsagePage } from "./features/usage/UsagePage";
import { DashboardPage } from "./features/dashboard/DashboardPage";
import { RunPage } from "./features/runs/RunPage";
import { PlazaPage } from "./features/plaza/PlazaPage";
import { OrganisationPage } from "./features/colleagues/OrganisationPage";
import { GroupsPage } from "./features/groups/GroupsPage";
import { KnowledgePage } from "./features/knowledge/KnowledgePage";
import { NoticesPage } from "./features/notices/NoticesPage";
import { usePreferences } from "./lib/preferences";
import { Toasts } from "./ui/toasts";

export function App() {
  // Every page renders again from here when the language changes, and starts afresh when the person does.
  usePreferences((preferences) => preferences.language);
  const token = useSession((session) => session.token);
  return (
    <>
      <Routes key={token}>
        <Route path="setup" element={<SetupPage />} />
        <Route path="join" element={<JoinPage />} />
        <Route path="reset" element={<ResetPage />} />
        <Route path="sso" element={<SingleSignOnReturn />} />
        <Route path="connect" element={<ConnectPage />} />
        <Route element={<SignedIn />}>
          <Route path="setup/model" element={<FirstModelPage />} />
          <Route element={<Shell />}>
            <Route index element={<Home />} />
            <Route path="chat" element={<ChatPage />}>
              <Route index element={<ChooseEmployee />} />
              <Route path="new" element={<ChooseEmployee />} />
              <Route path="new/:employeeId" element={<NewConversation />} />
              <Route path=":conversationId" element={<Conversation />} />
            </Route>
            <Route path="approvals" element={<ApprovalsPage />}>
              <Route index element={<Pending />} />
              <Route path="decided" element={<Decided />} />
              <Route path="digest" element={<Digest />} />
              <Route path="standing" element={<StandingPermissions />} />
            </Route>
            <Route path="employees" element={<EmployeesPage />} />
            <Route path="employees/:employeeId/:tab?" element={<EmployeePage />} />
            <Route path="files" element={<VolumesPage />} />
            <Route path="files/:volumeId" element={<OpenVolume />}>
              <Route index element={<FolderPage />} />
              <Route path="file" element={<FilePage />} />
              <Route path="trash" element={<TrashPage />} />
            </Route>
            <Route path="search" element={<SearchPage />} />
            <Route path="skills/*" element={<SkillsPage />} />
            <Route path="pages" element={<PagesPage />} />
            <Route path="devices" element={<DevicesPage />} />
            <Route path="runs" element={<RunsPage />} />
            <Route path="runs/:runId" element={<RunPage />} />
            <Route path="usage/*" element={<UsagePage />} />
            <Route path="dashboard" element={<DashboardPage />} />
            <Route path="plaza/*" element={<PlazaPage />} />
            <Route path="organisation" element={<OrganisationPage />} />
            <Route path="groups/*" element={<GroupsPage />} />
            <Route path="knowledge" element={<KnowledgePage />} />
            <Route path="notices" element={<NoticesPage />} />
            <Route path="settings" element={<SettingsPage />}>
              <Route index element={<You />} />
              <Route path="security" element={<Security />} />
              <Route path="tokens" element={<ApiTokens />} />
              <Route path="privacy" element={<Inspections />} />
              <Route element={<AdminOnly />}>
                <Route path="company" element={<Company />} />
              </Route>
            </Route>
            <Route element={<AdminOnly />}>
              <Route path="start" element={<StartPage />} />
              <Route path="people" element={<PeoplePage />}>
                <Route index element={<Members />} />
                <Route path="invitations" element={<Invitations />} />
                <Route path="departments" element={<Departments />} />
                <Route path="import" element={<DirectoryImport />} />
                <Route path="sign-in" element={<SignInSettings />} />
              </Route>
              <Route path="models" element={<ModelsPage />} />
              <Route path="tools" element={<ToolsPage />}>
                <Route index element={<McpServers />} />
                <Route path="web" element={<WebSearch />} />
                <Route path="secrets" element={<Secrets />} />
                <Route path="sandbox" element={<Sandbox />} />
              </Route>
              <Route path="audit" element={<AuditPage />} />
              <Route path="rules/*" element={<RulesPage />} />
              <Route path="companies" element={<CompaniesPage />} />
              <Route path="runs/conversation/:conversationId" element={<InspectedConversation />} />
            </Route>
            <Route path="*" element={<NoSuchPage />} />
          </Route>
        </Route>
      </Routes>
      <Toasts />
    </>
  );
}
