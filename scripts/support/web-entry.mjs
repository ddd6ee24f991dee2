// The build copies this beside Next's server.js, and `quotegate serve` runs it as a child process.

// The channel closes however the parent ends, even when it is killed outright. Without this the
// child would live on and keep the port.
process.on("disconnect", () => process.exit(1));
// An open channel must not keep alive a server that has failed to start.
process.channel?.unref();

await import(new URL("server.js", import.meta.url).href);

export {};
