use "cons.sml";

(* show *)
fun steps {bishops, rest} : state list =
  let
    (* One successor if b is safe, and none if not. *)
    fun try b =
      if safe (b :: bishops) then
        [{bishops = b :: bishops, rest = del (b, rest)}]
      else []
  in
    List.concat (map try rest)
  end
