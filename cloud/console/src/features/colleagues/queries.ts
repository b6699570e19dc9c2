import { useQuery } from "@tanstack/react-query";

import { api, data, type Schema } from "@/api/client";

export type Member = Schema<"Vertex">;
export type Relationship = Schema<"Edge"> & { from: Member; to: Member };

export interface Organisation {
  members: Member[];
  relationships: Relationship[];
}

function joined({ participants, relationships }: Schema<"Organisation">): Organisation {
  const byId = new Map(participants.map((member) => [member.id, member]));
  return {
    members: participants,
    relationships: relationships.map((edge) => ({
      ...edge,
      from: byId.get(edge.agent_id)!,
      to: byId.get(edge.participant_id)!,
    })),
  };
}

export const useOrganisation = () =>
  useQuery({
    queryKey: ["relationships", "graph"],
    queryFn: () => data(api.GET("/api/relationships/graph")),
    select: joined,
  });

const loose = (text: string) => text.normalize("NFKC").toLowerCase().trim();

export const isNamed = (member: Member, search: string) => loose(member.name).includes(loose(search));
