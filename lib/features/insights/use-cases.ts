export { getInsights } from "./get-insights";
