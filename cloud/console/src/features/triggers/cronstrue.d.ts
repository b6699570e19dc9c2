/** It only registers itself with cronstrue. */
declare module "cronstrue/locales/zh_CN";
