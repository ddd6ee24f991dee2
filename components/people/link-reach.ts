const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])\.?$/;

/** Whether an address leads, on any other computer, to that computer and not to this server. */
export function isLocalOnly(address: string): boolean {
  return LOOPBACK.test(new URL(address).hostname);
}
