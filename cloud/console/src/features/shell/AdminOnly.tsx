import { Outlet } from "react-router";

import { useMe } from "@/api/me";

import { NoSuchPage } from "./Fault";

/** A courtesy: it is the server that refuses. */
export const AdminOnly = () => (useMe().isAdmin ? <Outlet /> : <NoSuchPage />);
