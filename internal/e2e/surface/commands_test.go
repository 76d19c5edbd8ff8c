package surface

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"caseload.example/caseload.git/internal/must"
)

// These read the output of --help.
var (
	commandLine = regexp.MustCompile(`(?m)^  ([a-z][a-z -]*[a-z])( [-<\[].*)?$`)
	optional    = regexp.MustCompile(`\[.*?\]`)
	flagEntry   = regexp.MustCompile(`(?m)^  (?:(-\w), |    )?(--[a-z-]+)(?:=(\S+))?(.*(?:\n {8}.*)*)`)
	placeholder = regexp.MustCompile(`^[A-Z-]*$`)
	variable    = regexp.MustCompile(`\(\$(\w+)\)`)
)

func TestCommands(t *testing.T) {
	must.BeFullRun(t)
	t.Parallel()
	binary := filepath.Join(t.TempDir(), "caseload.exe") // Windows needs the extension
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, "../../../cmd/caseload").CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	run := func(args string) (stdout string, exitCode int) {
		cmd := exec.Command(binary, strings.Fields(args)...)
		cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "CASELOAD_") })
		out, err := cmd.Output()
		if cmd.ProcessState == nil {
			t.Fatal(err)
		}
		return string(out), cmd.ProcessState.ExitCode()
	}

	var lines []string
	help, _ := run("--help")
	_, commands, _ := strings.Cut(help, "\nCommands:\n")
	for _, command := range commandLine.FindAllStringSubmatch(commands, -1) {
		help, _ := run(command[1] + " --help")
		lines = append(lines, describeCommand(command[1], command[2], help)...)
	}
	for args, want := range map[string]int{
		"--version":                         0,
		"help":                              0,
		"no-such-command":                   2,
		"--addr nowhere":                    2,
		"--content testdata/none":           1,
		"check testdata/none":               2,
		"check testdata/designs/sound.yaml": 0,
		"lint testdata/none":                1,

		"check --json testdata/designs/flawed.yaml":     1,
		"check --json testdata/designs/unreadable.yaml": 2,
		"lint --json testdata/content/cases/least":      0,
		"lint --json testdata/none":                     1,
	} {
		out, got := run(args)
		if got != want {
			t.Errorf("caseload %s exits with %d, want %d", args, got, want)
		}
		if command, _, isJSON := strings.Cut(args, " --json"); isJSON {
			lines = append(lines, jsonFields(t, command+" --json prints ", out)...)
		}
	}
	expectReleased(t, "commands.txt", lines)
}

func describeCommand(name, usage, help string) []string {
	lines := []string{fmt.Sprintf("%s requires %d argument(s)", name, len(strings.Fields(optional.ReplaceAllString(usage, ""))))}
	for i := range strings.Count(usage, "<") {
		lines = append(lines, fmt.Sprintf("%s takes argument %d", name, i+1))
	}
	_, flags, _ := strings.Cut(help, "\nFlags:\n")
	for _, entry := range flagEntry.FindAllStringSubmatch(flags, -1) {
		short, flag, value, about := entry[1], name+" "+entry[2], entry[3], entry[4]
		if value == "" {
			lines = append(lines, flag)
		} else {
			lines = append(lines, flag+" VALUE")
		}
		if short != "" {
			lines = append(lines, flag+" is also "+short)
		}
		if !placeholder.MatchString(value) {
			lines = append(lines, flag+" defaults to "+strings.Trim(value, `"`))
		}
		if found := variable.FindStringSubmatch(about); found != nil {
			lines = append(lines, flag+" is also $"+found[1])
		}
	}
	return lines
}
