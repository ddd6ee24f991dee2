import { expect, test } from "vitest";
import { decodeFile, decodeText } from "@/lib/text/decode";

test.each([
  ["shift-jis", "渡し船は毎時ちょうどに出ます。", "k26CtZFEgs2WiI6egr+C5YKkgseCyY9vgtyCt4FC"],
  ["euc-jp", "渡し船は毎時ちょうどに出ます。", "xc+kt8GlpM/L6Lv+pMGk56SmpMmky73QpN6kuaGj"],
  ["gbk", "我们的渡船在每个整点出发。", "ztLDx7XEtsm0rNTaw7+49tX7teOz9reioaM="],
  ["big5", "我們的渡船在每個整點出發。", "p9qtzKq6tOey7qZiqEOt077jwkmlWLVvoUM="],
  ["euc-kr", "나룻배는 매시 정각에 출발합니다.", "s6q37bnotMIguMW9wyDBpLCiv6Egw+K538fVtM+02S4="],
  ["cp1251", "Паром отходит в начале часа.", "z+Dw7uwg7vL17uTo8iDiIO3g9+Dr5SD34PHgLg=="],
  ["koi8-r", "Паром отходит в начале часа.", "8MHSz80gz9TIz8TJ1CDXIM7B3sHMxSDewdPBLg=="],
  ["cp1253", "Το πλοίο φεύγει κάθε ώρα.", "1O8g8Ovv3+8g9uX94+XpIOrc6OUg/vHhLg=="],
  ["cp1250", "Prom nie płynie, jest późno.", "UHJvbSBuaWUgcLN5bmllLCBqZXN0IHDzn25vLg=="],
  ["cp1254", "Bu bir değişiklik.", "QnUgYmlyIGRl8Gn+aWtsaWsu"],
  ["mac-roman", "The café’s “menu”", "VGhlIGNhZo7VcyDSbWVuddM="],
  ["cp850", "Müller's café", "TYFsbGVyJ3MgY2Fmgg=="],
  [
    "cp1252",
    "Málaga, Genève, São Paulo: 5 µg/m³ ±2°",
    "TeFsYWdhLCBHZW7odmUsIFPjbyBQYXVsbzogNSC1Zy9tsyCxMrA=",
  ],
])("recognises %s", (encoding, text, base64) => {
  expect(decodeFile(Buffer.from(base64, "base64"))).toEqual({
    text,
    notices: encoding === "cp1252" ? [] : [expect.stringContaining("was read as")],
  });
});

test("refuses bytes that fit no language, and does not guess", () => {
  const bytes = Buffer.from("Name: \xd7\xfe\xf7\xde\x8f\xa4\xff\x9d", "latin1");
  expect(() => decodeText(bytes)).toThrow(/cannot be told for certain/);
});

test("takes valid UTF-8 over what the file declares", () => {
  expect(decodeFile(Buffer.from("café"), "shift_jis").text).toBe("café");
});

test("notes text that was garbled before it came", () => {
  expect(decodeFile(Buffer.from("the gateâ€™s lock")).notices).toEqual([
    expect.stringContaining("garbled"),
  ]);
});
