// Rehearsal is shipped compiled, so that the linker in the browser has a
// program to warm up on while the compiler is still being fetched.
package main

func main() {}
