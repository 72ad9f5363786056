use "display.sml";

(* show *)
type sol = pos list

type state = {bishops : sol, rest : pos list}

fun isValidState (s : state) = safe (#bishops s)
