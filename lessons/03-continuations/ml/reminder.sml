fun reminder stamp =
  fn () =>
    print ("retry without the "
           ^ Int.toString stamp ^ "\n")

val first = reminder 5
val second = reminder 4
val () = second ()
val () = first ()
