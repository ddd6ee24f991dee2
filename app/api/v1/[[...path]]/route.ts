import { respondToRest } from "@/lib/server/api/rest";

// Every method, so that one which an address does not take is answered like any other error.
export const GET = respondToRest;
export const POST = respondToRest;
export const PUT = respondToRest;
export const PATCH = respondToRest;
export const DELETE = respondToRest;
export const OPTIONS = respondToRest;
