// Package bishops places as many bishops as fit on an n×n board when each may
// be attacked by at most one other. Squares are (row, column), counted from 1.
//
// To get an answer, call [Solve], [Best], [Most] or [Count]. They rest on a
// construction and a counting table, and handle large boards.
//
// The rest of the package follows the lecture "함수형 프로그래밍 4.5강 :
// n-Bishops 문제" (Functional Programming 4.5: The n-Bishops Problem) function
// by function: the rule ([Threat], [Safe]), a search over a list of states
// ([Search], [Direct]) and a search in continuation-passing style ([SolveCPS],
// [CPS], [MaximumCPS]). These list the newest bishop first, as the lecture
// does. They take exponential time, check no sizes and run to the end; [Solve]
// and [MaximumContext] run the same searches with checks and cancellation.
//
// No function changes a slice that it is given, though a result may share
// memory with one. All are safe for concurrent use.
package bishops
