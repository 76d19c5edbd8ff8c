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
)

var (
	commandLine = regexp.MustCompile(`(?m)^  ([a-z][a-z -]*[a-z])( [-<\[].*)?$`)
	argument    = regexp.MustCompile(`\[?<`)
	flagLine    = regexp.MustCompile(`(?m)^  (?:(-\w), |    )?(--[a-z-]+)(=\S+)?(.*(?:\n {8}.*)*)`)
	variable    = regexp.MustCompile(`\(\$(\w+)\)`)
)

// program is the path of a built caseload.
type program string

func (p program) run(t *testing.T, args ...string) (stdout string, code int) {
	cmd := exec.Command(string(p), args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "CASELOAD_") })
	out, err := cmd.Output()
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

// commands asks the built program: for its help, its exit codes and its JSON.
func commands(t *testing.T, fs *facts) {
	caseload := program(filepath.Join(t.TempDir(), "caseload.exe")) // only Windows minds the name
	if out, err := exec.Command("go", "build", "-buildvcs=false", "-o", string(caseload), "../../../cmd/caseload").CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	help, _ := caseload.run(t, "--help")
	_, list, _ := strings.Cut(help, "\nCommands:\n")
	for _, line := range commandLine.FindAllStringSubmatch(list, -1) {
		help, _ := caseload.run(t, append(strings.Fields(line[1]), "--help")...)
		fs.addCommand("caseload "+line[1], line[2], help)
	}

	for _, line := range []string{
		"--version", "help", "no-such-command", "--addr nowhere", "--content testdata/none", "lint testdata/none",
		"check testdata/none", "check testdata/designs/sound.yaml",
	} {
		_, code := caseload.run(t, strings.Fields(line)...)
		fs.add("run caseload "+line, fmt.Sprint("exit code ", code))
	}
	for _, line := range []string{
		"check --json testdata/designs/flawed.yaml", "check --json testdata/designs/unreadable.yaml",
		"lint --json testdata/content/cases/least", "lint --json testdata/none",
	} {
		out, code := caseload.run(t, strings.Fields(line)...)
		fs.add("run caseload "+line, fmt.Sprint("exit code ", code))
		fs.addValue("output of "+strings.Fields(line)[0]+" --json ", decode(t, out), anyDepth)
	}
}

func (fs *facts) addCommand(command, usage, help string) {
	fs.add(command)
	for i, opening := range argument.FindAllString(usage, -1) {
		fs.addInput(command, fmt.Sprintf("%s argument %d", command, i+1), when(opening == "<", required))
	}
	_, flags, _ := strings.Cut(help, "\nFlags:\n")
	for _, line := range flagLine.FindAllStringSubmatch(flags, -1) {
		short, name, value, text := line[1], line[2], strings.TrimPrefix(line[3], "="), line[4]
		traits := []string{when(value == "", "switch"), when(value != "", "takes a value"), when(short != "", "also "+short)}
		// Help shows a flag's default, or else a placeholder in capitals.
		if value != "" && strings.Trim(value, "ABCDEFGHIJKLMNOPQRSTUVWXYZ-") != "" {
			traits = append(traits, "default "+strings.Trim(value, `"`))
		}
		if found := variable.FindStringSubmatch(text); found != nil {
			traits = append(traits, "variable "+found[1])
		}
		fs.addInput(command, command+" "+name, append(traits, when(strings.Contains(usage, name), required))...)
	}
}
