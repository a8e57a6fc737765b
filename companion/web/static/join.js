// Gives the join page the language and theme that this phone has chosen.
import { applyTheme } from "./core/phone.js";
import { language, preferredLanguage } from "./core/words.js";

applyTheme();
const [url, preferred] = [new URL(location.href), preferredLanguage()];
url.searchParams.set("language", preferred);
if (preferred !== language()) location.replace(url);
