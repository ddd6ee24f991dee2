// The browser and the command line import this too.

export const API_PATHS = {
  rest: "/api/v1",
  openApi: "/api/v1/openapi.json",
  mcp: "/api/mcp",
  reference: "/reference",
} as const;
