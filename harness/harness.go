// Calls a Go solution once, as languages.def describes. It shares the solution's package, so all
// its names have a prefix that no solution's have.
package main

import (
	dicepickJSON "encoding/json"
	dicepickFmt "fmt"
	dicepickOS "os"
	dicepickRuntime "runtime"
	dicepickStrings "strings"
)

// Prints a panic with the innermost few of the learner's own frames.
func dicepickReportPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	dicepickFmt.Fprintln(dicepickOS.Stderr, "panic:", cause)
	for depth := 0; depth < 12; depth++ {
		_, file, line, _ := dicepickRuntime.Caller(depth)
		if dicepickStrings.HasSuffix(file, "/solution.go") {
			dicepickFmt.Fprintf(dicepickOS.Stderr, "    at solution.go:%d\n", line)
		}
	}
	dicepickOS.Exit(1)
}

func dicepickRequire(fault error) {
	if fault != nil {
		panic(fault)
	}
}

func main() {
	defer dicepickReportPanic()
	line, fault := dicepickOS.ReadFile(dicepickOS.Args[1])
	dicepickRequire(fault)
	var dice [][]int
	dicepickRequire(dicepickJSON.Unmarshal(line, &dice))
	report, fault := dicepickOS.Create(dicepickOS.Args[2])
	dicepickRequire(fault)

	answer := dicepickStrings.ReplaceAll(dicepickFmt.Sprint(solution(dice)), " ", ", ")
	_, fault = report.WriteString("returned " + answer)
	dicepickRequire(fault)
}
