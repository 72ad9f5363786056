fun sum n =
  if n = 0 then 0
  else n + sum (n - 1)

val () = print (Int.toString (sum 3) ^ "\n")
