use "steps.sml";

(* show *)
type goal = sol -> bool

fun search (p : goal, todo : state list) : sol option =
  case todo of
    [] => NONE
  | s :: waiting =>
      if p (#bishops s) then SOME (#bishops s)
      else search (p, steps s @ waiting)
