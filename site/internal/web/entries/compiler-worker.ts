import { expose } from "../playground/rpc";
import { compiler } from "../playground/workers/compiler";

expose(compiler);
