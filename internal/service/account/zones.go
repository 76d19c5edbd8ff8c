package account

import (
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"caseload.example/caseload.git/internal/problem"
)

// Go can load a zone by its exact name, but cannot list the names.
//
//go:embed zones.txt
var zonesFile string

var zoneNames, zoneBySpelling = readZones()

func readZones() (names []string, bySpelling map[string]string) {
	bySpelling = map[string]string{}
	for line := range strings.Lines(zonesFile) {
		spellings := strings.Fields(line)
		if len(spellings) == 0 || spellings[0] == "#" {
			continue
		}
		name := spellings[0]
		names = append(names, name)
		// Do not accept a bare "GMT+5". Etc/GMT+5 is five hours behind UTC, the opposite of what people mean by it.
		if !strings.HasPrefix(name, "Etc/") {
			spellings = append(spellings, path.Base(name))
		}
		for _, spelling := range spellings {
			bySpelling[zoneKey(spelling)] = name
		}
	}
	return names, bySpelling
}

func zoneKey(text string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.ReplaceAll(text, "_", " ")), ""))
}

// Zones lists the time zones to choose from, sorted. A saved zone is always one of them.
func Zones() []string { return slices.Clone(zoneNames) }

// findZone returns the current name of a zone given by any of its names, or by its city.
func findZone(text string) (string, error) {
	name, ok := zoneBySpelling[zoneKey(text)]
	if !ok {
		return "", problem.New(problem.Invalid,
			"%.60q is not a known time zone. Give a region and city, like Europe/Berlin or America/New_York, or UTC.", text)
	}
	return name, nil
}

// locations caches zones by name: loading one reads a file, and every request needs one.
var locations sync.Map

// location loads a saved zone. One that only a newer server knows is read as UTC,
// so that its user can still reach Settings.
func location(name string) *time.Location {
	if cached, ok := locations.Load(name); ok {
		return cached.(*time.Location)
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return time.UTC
	}
	locations.Store(name, zone)
	return zone
}
