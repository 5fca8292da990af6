export { forgetText, unsavedTexts } from "./studio/backup.ts";
