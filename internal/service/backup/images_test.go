package backup_test

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"testing"

	"github.com/google/uuid"

	"caseload.example/caseload.git/internal/draw/picture/picturetest"
	"caseload.example/caseload.git/internal/must"
)

func TestAnImageStoredWithMetadataLeavesWithoutIt(t *testing.T) {
	t.Parallel()
	d, other := newDevice(t), newDevice(t)
	at := d.begin()
	var link struct{ Path string }
	d.API(t, "POST "+at+"/link", nil, &link)
	pairs := map[string]picturetest.Pair{}
	for _, pair := range picturetest.Pairs() {
		id := uuid.NewSHA1(uuid.MustParse(at[len("/sessions/"):]), []byte(pair.Tagged)).String()
		pairs[id] = pair
		d.DB.MustExec(`INSERT INTO images (user_id, session_id, id, media_type, width, height, data, added_at)
			SELECT user_id, id, $1, $2, 1, 1, $3, started_at FROM sessions`, id, http.DetectContentType([]byte(pair.Tagged)), []byte(pair.Tagged))
	}
	for id, pair := range pairs {
		for _, path := range []string{at, link.Path} {
			if got := d.Do(t, "GET /api/v1"+path+"/images/"+id, nil).Body; got != pair.Clean {
				t.Errorf("%.6s serves %.40q with its metadata", path, got)
			}
		}
	}

	file := d.backup()
	var exported struct {
		Images []struct {
			ID   string
			Data []byte
		}
	}
	must.Do(t, json.Unmarshal([]byte(file), &exported))
	for _, image := range exported.Images {
		if string(image.Data) != pairs[image.ID].Clean {
			t.Errorf("the backup holds %.40q with its metadata", image.Data)
		}
	}

	other.restore(edited(t, file, func(earlier document) {
		for _, image := range earlier["images"].([]any) {
			image := image.(map[string]any)
			image["data"] = base64.StdEncoding.EncodeToString([]byte(pairs[image["id"].(string)].Tagged))
		}
	}))
	var tagged int
	must.Do(t, other.DB.Get(&tagged, `SELECT count(*) FROM images WHERE position($1 IN data) > 0`, []byte(picturetest.Location)))
	if tagged > 0 {
		t.Errorf("%d restored images have their metadata", tagged)
	}

	for _, into := range []device{d, other} {
		into.restore(file)
		var count int
		if must.Do(t, into.DB.Get(&count, `SELECT count(*) FROM images`)); count != len(pairs) {
			t.Errorf("a restore leaves %d images of %d", count, len(pairs))
		}
	}
}
