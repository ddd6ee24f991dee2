export {
  getModelSettings,
  removeModelSettings,
  saveModelSettings,
  testModelSettings,
} from "./model-settings";
