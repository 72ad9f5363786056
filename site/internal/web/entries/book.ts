// What every page does. The page can be read without any of it.
import { followScroll } from "../book/contents";
import { addCopyButtons } from "../book/copy";
import { keepPlaceAcrossLanguages } from "../book/language";
import { saveNotebookFromDisk } from "../book/notebook";
import { keepParticlesAttached } from "../book/particles";
import { offerToResume } from "../book/resume";
import { enableSchemeSwitch } from "../book/scheme";
import { enableSearch } from "../book/search";
import { keepCopyCurrent } from "../offline/follow";
import { offerStrays } from "../playground/strays";
import { followWork } from "../progress/launch";

enableSchemeSwitch();
enableSearch();
keepParticlesAttached();
addCopyButtons();
followScroll();
keepPlaceAcrossLanguages();
offerToResume();
saveNotebookFromDisk();
offerStrays();
followWork();
keepCopyCurrent();
