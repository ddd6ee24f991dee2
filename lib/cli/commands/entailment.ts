import { readArguments } from "@/lib/cli/arguments";
import { EXIT, print, printNotes } from "@/lib/cli/output";
import { loadModel } from "@/lib/models/entailment/load-model";
import { HOME_FOLDER, readSetting, removeSetting } from "@/lib/models/entailment/setting";
import { DEFAULT_MODEL, turnOn } from "@/lib/models/entailment/turn-on";
import { config } from "@/lib/platform/config";
import { dataFile } from "@/lib/platform/data-folder";
import { InputError } from "@/lib/text/input-error";

export const help = `Usage: quotegate entailment on [--model MODEL] [--data DIR]
       quotegate entailment off [--data DIR]
       quotegate entailment status [--data DIR]

  on             Install what the model needs into the data folder, try it, and turn it on
  off            Score claims by their words alone again
  status         Say whether it is on, and check that it loads
  --model MODEL  A name on Hugging Face, or a folder (default ${DEFAULT_MODEL})
  --data DIR     The server's data folder (default ./data)

It applies to the server, with no restart, and to "quotegate claims --evidence".`;

function dataDirFrom(folder: string | undefined): string {
  if (folder !== undefined) process.env.QUOTEGATE_DATA = folder;
  return config().dataDir;
}

async function on(args: string[]): Promise<void> {
  const shape = {
    command: "entailment",
    operands: [],
    options: { model: "string", data: "string" },
  } as const;
  const { data, model = DEFAULT_MODEL } = readArguments(args, shape).options;
  const dataDir = dataDirFrom(data);
  const { name } = await turnOn(dataFile(HOME_FOLDER), model, (progress) => printNotes([progress]));
  print(`The entailment model ${name} is on for ${dataDir}.`);
}

async function offOrStatus(action: "off" | "status", args: string[]): Promise<void> {
  const shape = { command: "entailment", operands: [], options: { data: "string" } } as const;
  const dataDir = dataDirFrom(readArguments(args, shape).options.data);
  if (action === "off") await removeSetting(dataDir);
  const setting = await readSetting(dataDir);
  if (setting) await (await loadModel(setting)).dispose();
  print(`The entailment model ${setting ? `${setting.name} is on` : "is off"} for ${dataDir}.`);
}

export async function run([action, ...args]: string[]): Promise<number> {
  if (action === "on") await on(args);
  else if (action === "off" || action === "status") await offOrStatus(action, args);
  else throw new InputError('Give "on", "off" or "status". Run "quotegate entailment --help".');
  return EXIT.clean;
}
