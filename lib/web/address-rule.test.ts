// Pure functions only: nothing here opens a connection.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ipIn, reachOf, refusalOfHost } from "./address-rule";
import { readAddress, splitAddresses } from "./addresses";
import { isBlocked, isListed, readHost } from "./host-list";
import { nameOfPage } from "./page-file";

const reachOfHost = (host: string): string => reachOf(ipIn(new URL(`http://${host}/`))!);

describe("where an IP address leads", () => {
  const HOSTS = {
    loopback: `127.0.0.1 127.255.255.254 127.1 2130706433 0x7f000001 0177.0.0.1 0x7f.1 127.0.0.1.
      １２７。０。０。１ %31%32%37.0.0.1 0 0.0.0.0 [::1] [0:0:0:0:0:0:0:1] [::] [::ffff:127.0.0.1]
      [::ffff:7f00:1] [64:ff9b::7f00:1]`,
    private: `10.0.0.1 172.16.0.0 172.31.255.255 192.168.1.1 3232235777 100.64.0.1 100.100.100.200
      [fc00::1] [fd00:ec2::254] [fec0::1] [::ffff:10.0.0.1] [64:ff9b::a00:1]`,
    "link-local": `169.254.169.254 0xa9fea9fe 0251.0376.0251.0376 168.63.129.16 [fe80::1]
      [::ffff:169.254.169.254]`,
    reserved: `224.0.0.1 255.255.255.255 240.0.0.1 192.0.0.192 192.0.2.1 198.18.0.1 [ff02::1]
      [::127.0.0.1] [::ffff:0:7f00:1] [2002:7f00:1::] [2001::1] [2001:db8::1] [64:ff9b:1::1] [4000::1]`,
    public: `93.184.215.14 172.15.255.255 172.32.0.0 100.128.0.0 169.255.0.0 [2606:2800:21f::1]
      [::ffff:93.184.215.14] [64:ff9b::5db8:d70e]`,
  };

  test.each(Object.entries(HOSTS))("%s, however it is spelt", (reach, hosts) => {
    for (const host of hosts.split(/\s+/)) expect(reachOfHost(host), host).toBe(reach);
  });

  test("every spelling of an IPv4 address is judged alike", () => {
    const alike = fc.property(fc.ipV4(), (ip) => {
      const parts = ip.split(".").map(Number);
      const whole = parts.reduce((sum, part) => sum * 256 + part);
      const octal = parts.map((part) => `0${part.toString(8)}`).join(".");
      for (const host of [`${whole}`, `0x${whole.toString(16)}`, octal, `[::ffff:${ip}]`]) {
        expect(reachOfHost(host)).toBe(reachOf(ip));
      }
    });
    fc.assert(alike, { seed: 6, numRuns: 300 });
  });

  test("a resolver's answer may carry a zone, and one that cannot be read is not public", () => {
    expect(["fe80::1%eth0", "", "nonsense"].map(reachOf)).toEqual([
      "link-local",
      "reserved",
      "reserved",
    ]);
  });

  test("one private address among public ones refuses the host, and is not disclosed", () => {
    expect(refusalOfHost("a.example", ["93.184.215.14"])).toBeNull();
    expect(refusalOfHost("a.example", ["93.184.215.14", "10.1.2.3"])).toBe(
      "a.example leads to a private network, so it was not fetched. An administrator can allow this host.",
    );
  });
});

describe("an address as people give it", () => {
  test.each([
    ["example.org", "https://example.org/"],
    ["example.org:8443/a", "https://example.org:8443/a"],
    [" <HTTP://Example.org/A b#part> ", "http://example.org/A%20b"],
    ['"https://example.org/a",', "https://example.org/a"],
    ["\ufeff- https://example.org/a\u200b", "https://example.org/a"],
    ["2. example.org/wiki/Go_(game)", "https://example.org/wiki/Go_(game)"],
    ["example.org/?utm_source=mail&q=a%20b&gclid=1", "https://example.org/?q=a%20b"],
    ["bücher.example", "https://xn--bcher-kva.example/"],
    ["http://wiki/page", "http://wiki/page"],
  ])("%j is %s", (typed, href) => {
    expect(readAddress(typed).href).toBe(href);
    expect(readAddress(href).href).toBe(href);
  });

  test.each([
    ["file:///notes.txt", "Only addresses that start with"],
    ["ftp://example.org/a", "Only addresses that start with"],
    ["javascript:void(0)", "Only addresses that start with"],
    ["https://ana:secret@example.org/", /^An address may not hold a name or password/],
    ["URL", "“URL” is not a web address"],
    ["see example.org", "is not a web address"],
    ["", "Give an address."],
    [`example.org/${"a".repeat(2000)}`, "over 2,000 characters"],
  ])("%j is refused with its cause", (typed, cause) => {
    expect(() => readAddress(typed)).toThrow(cause);
  });

  test("a pasted list splits at line ends and between whole addresses", () => {
    const pasted = "a.example\r\n\r\n1. https://b.example/x, https://c.example\thttp://d.example\n";
    expect(splitAddresses(pasted).map((typed) => readAddress(typed).href)).toEqual([
      "https://a.example/",
      "https://b.example/x",
      "https://c.example/",
      "http://d.example/",
    ]);
  });

  test.each([
    ["https://www.example.org/", "example.org-home"],
    ["https://example.org/customers/acme.html?page=2", "example.org-customers-acme-page-2"],
    ["https://example.org/%E4%BA%8B%E4%BE%8B/..%2F%ZZ", "example.org-E4-BA-8B-E4-BE-8B-2F-ZZ"],
    ["https://example.org/事例/", "example.org-事例"],
  ])("%s is named %s", (address, name) => {
    expect(nameOfPage(new URL(address))).toBe(name);
  });
});

describe("lists of hosts", () => {
  test.each([
    ["Wiki.Example.org", "https://wiki.example.org.:8443/", true],
    ["https://wiki.example.org/start", "http://wiki.example.org/", true],
    ["wiki.example.org", "https://a.wiki.example.org/", false],
    ["wiki.example.org", "https://wiki.example.org.other.example/", false],
    ["wiki.example.org:443", "https://wiki.example.org/", true],
    ["wiki.example.org:443", "http://wiki.example.org/", false],
    ["*.example.org", "https://a.b.example.org/", true],
    ["*.example.org", "https://notexample.org/", false],
    ["*.example.org:8443", "https://a.example.org/", false],
    ["[::1]:8080", "http://[0::1]:8080/", true],
  ])("allowing %s, %s is %s", (entry, address, isAllowed) => {
    expect(isListed(new URL(address), [readHost(entry)])).toBe(isAllowed);
  });

  test.each(["*", "*.", "10.0.0.0/8", "a b", "wiki:99999", "ana@wiki"])(
    "%j is no host",
    (typed) => {
      expect(() => readHost(typed)).toThrow("is not a host");
    },
  );

  test("blocking a site blocks its subdomains, and no lookalike", () => {
    const hosts = ["jobs.example", "uk.jobs.example", "myjobs.example"];
    const blocked = hosts.map((host) =>
      isBlocked(new URL(`https://${host}`), ["www.jobs.example"]),
    );
    expect(blocked).toEqual([true, true, false]);
  });
});
