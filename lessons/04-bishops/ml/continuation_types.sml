use "direct.sml";

(* show *)
type 'a success = sol -> 'a

type 'a failure = unit -> 'a
