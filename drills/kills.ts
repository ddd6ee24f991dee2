import { killDuringFirstStarts, killDuringUpgrades } from "./kills/during-migration";
import { killDuringWork } from "./kills/during-work";
import type { Drill } from "./support/drill";

export async function kills(drill: Drill): Promise<void> {
  const upgrades = Math.round(drill.options.kills * 0.2);
  const firstStarts = Math.round(drill.options.kills * 0.05);
  await killDuringWork(drill, drill.options.kills - upgrades - firstStarts);
  await drill.check(`${upgrades} kills during an upgrade left it undone or whole`, () =>
    killDuringUpgrades(drill, upgrades),
  );
  await drill.check(`${firstStarts} kills during the first start left a folder that works`, () =>
    killDuringFirstStarts(drill, firstStarts),
  );
}
