use "cons.sml";

(* show *)
fun steps {bishops, rest} : state list =
  let
    fun fits b = safe (b :: bishops)
    fun next b =
      {bishops = b :: bishops, rest = del (b, rest)}
  in
    map next (List.filter fits rest)
  end
