import { showWork } from "../work/page";

const host = document.getElementById("bb-work");
if (host) void showWork(host);
