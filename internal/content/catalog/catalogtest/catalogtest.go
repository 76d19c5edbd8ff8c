// Package catalogtest holds a small case for other packages' tests.
package catalogtest

import (
	"embed"
	"io/fs"
	"strings"
	"testing/fstest"
)

//go:embed content
var content embed.FS

//go:embed stress.yaml
var stress []byte

// FS returns, for catalog.LoadFS, the case "sample". It lasts 40 minutes and has
//
//   - the drawn number scans_per_day, and the estimates peak_rate and stored;
//   - the dives ordering (key, resize) and repeats (crash, poison);
//   - three arrows, and six points: one-key is the trap and sizes-peak is tied to peak_rate;
//   - the twist rush, which changes peak_rate and one step, and swaps a point.
//
// No two of its texts are the same, so a test can look for any of them in a page.
func FS() fs.FS {
	sub, err := fs.Sub(content, "content")
	if err != nil {
		panic(err) // the path is a valid constant
	}
	return sub
}

// StressFS returns the case "sample" of FS with a stress test. It has
//
//   - the stream scans, born in a database, with the fields parcel_id and depot_id;
//   - the job tracking, with the verdicts tracking.no_loss, .no_duplicates, .order and .delay;
//   - a reference with the topic scans, the producer depot and the consumer tracker;
//   - the flawed designs dual-write, no-dedupe and no-key;
//   - tracking.order on the point one-key, and tracking.no_duplicates on safe-repeat.
func StressFS() fs.FS {
	verdicts := strings.NewReplacer(
		"- id: one-key\n", "- id: one-key\n    verdicts: [tracking.order]\n",
		"- id: safe-repeat\n", "- id: safe-repeat\n    verdicts: [tracking.no_duplicates]\n")
	files := fstest.MapFS{"cases/sample/stress.yaml": {Data: stress}}
	err := fs.WalkDir(FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(FS(), name)
		files[name] = &fstest.MapFile{Data: []byte(verdicts.Replace(string(data)))}
		return err
	})
	if err != nil {
		panic(err) // the files are embedded
	}
	return files
}
