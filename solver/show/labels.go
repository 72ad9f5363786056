package show

// labels holds the wording of the pictures that are printed as text. It is empty
// here. The copy of the solver that is exported with a lesson has this one file
// replaced, with the labels of that lesson's language.
var labels = map[string]string{}
