import { respondToMcp } from "@/lib/server/api/mcp";

export const POST = respondToMcp;
