/** What publisher/site/offline.py writes to service-worker.js. */
declare const PLAN: {
  edition: string;
  always: string[];
  onceUsed: string[];
  translations: string[];
  notice: string;
};
