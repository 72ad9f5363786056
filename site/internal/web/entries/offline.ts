import { Copy } from "../offline/copy";
import { offerToSave } from "../offline/panel";
import { update } from "../offline/saving";
import { config } from "../shared";

const copy = new Copy(config.root);
const box = document.getElementById("bb-offline");
if (box) offerToSave(box, copy);
else update(copy, new AbortController().signal, () => {}).catch(() => {}); // the home page tells of failures
