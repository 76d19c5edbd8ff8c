package backup_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"testing"
)

// setters returns a way to replace each value of a document. Of a long list or object it takes only the start.
func setters(value any) (all []func(any)) {
	switch v := value.(type) {
	case map[string]any:
		keys := slices.Sorted(maps.Keys(v))
		for _, key := range keys[:min(len(keys), 20)] {
			all = append(append(all, func(with any) { v[key] = with }), setters(v[key])...)
		}
	case []any:
		for i := range v[:min(len(v), 2)] {
			all = append(append(all, func(with any) { v[i] = with }), setters(v[i])...)
		}
	}
	return all
}

// damage puts value in place of one of a backup's values or, if it is not JSON, in place of some bytes.
func damage(t *testing.T, file string, place uint32, value string) string {
	if !json.Valid([]byte(value)) {
		at := int(place) % len(file)
		return file[:at] + value + file[min(len(file), at+len(value)):]
	}
	return edited(t, file, func(d document) {
		all := setters(map[string]any(d))
		all[int(place)%len(all)](json.RawMessage(value))
	})
}

// FuzzRestore holds that a damaged backup is refused and changes nothing, or else leaves pages that draw and progress that backs up.
func FuzzRestore(f *testing.F) {
	file, app := fixture(f, "version1.json"), newDevice(f).App
	app.DB.MustExec(`CREATE TABLE fresh_users AS TABLE users`)
	for i, value := range []string{`null`, `-1`, `1e99`, `""`, `"\u0000"`, `{}`, `[[]]`, "\xff"} {
		f.Add(uint32(53*i), value)
	}
	f.Fuzz(func(t *testing.T, place uint32, value string) {
		d := device{app, t}
		d.DB.MustExec(`DELETE FROM users; INSERT INTO users TABLE fresh_users`)
		before := d.backup()
		reply := d.Do(t, "POST /api/v1/restore", damage(t, file, place, value))
		if reply.Status != http.StatusOK {
			reply.Expect(t, http.StatusUnprocessableEntity, "Nothing was changed")
			d.expectBackup(before)
			return
		}
		if outcome := d.restore(d.backup()); outcome.Changed {
			t.Errorf("restoring its own backup gave %q", outcome.Summary)
		}
		var list struct{ Sessions []session }
		d.API(t, "GET /sessions", nil, &list)
		paths := []string{"/", "/cases", "/tracker", "/attempts", "/drills", "/drills/all", "/questions", "/notes", "/learn", "/settings", "/api/v1/queue"}
		for _, s := range list.Sessions {
			at := "/sessions/" + s.ID
			paths = append(paths, "/api/v1"+at, at, at+"/design", at+"/dives", at+"/stress", at+"/compare", at+"/grade")
		}
		for _, path := range paths {
			if page := d.Do(t, "GET "+path, nil); page.Status >= http.StatusInternalServerError {
				t.Errorf("%s gives %d", path, page.Status)
			}
		}
	})
}
