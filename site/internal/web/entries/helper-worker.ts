import { expose } from "../playground/rpc";
import { helper } from "../playground/workers/helper";

expose(helper);
