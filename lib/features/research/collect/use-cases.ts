export { getFetchSettings, saveFetchSettings, testSearchService } from "./administer-fetching";
export { getCollectLog } from "./collect-log";
export { getCollectOptions } from "./collect-options";
export { fetchSources } from "./fetch-sources";
