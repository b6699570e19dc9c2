import { useQuery } from "@tanstack/react-query";

import { api, data, type Schema } from "@/api/client";
import { useListing } from "@/api/lists";
import { usePreferences } from "@/lib/preferences";

export type Skill = Schema<"SkillOut">;

export const named = (name: string) => ({ path: { skill_name: name } });

export const useLibrary = () =>
  useListing(["skills", "list"], (query) => api.GET("/api/skills", { params: { query } }));

export const useSkill = (name: string) =>
  useQuery({
    queryKey: ["skills", "contents", name],
    queryFn: () => data(api.GET("/api/skills/{skill_name}", { params: named(name) })),
    // What is installed must be what was read, so it does not change under the reader's eyes.
    staleTime: "static",
    gcTime: 0,
  });

export const describe = ({ description, description_zh }: Pick<Skill, "description" | "description_zh">) =>
  (usePreferences.getState().language === "zh-CN" && description_zh) || description;
