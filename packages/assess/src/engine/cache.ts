export * from "../node/cache.ts";
