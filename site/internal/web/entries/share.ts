import { receive } from "../share/receive";

void receive();
addEventListener("hashchange", () => void receive());
