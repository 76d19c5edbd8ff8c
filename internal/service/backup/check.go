package backup

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"

	"caseload.example/caseload.git/internal/draw/picture"
	"caseload.example/caseload.git/internal/service/account"
	"caseload.example/caseload.git/internal/service/drill"
	"caseload.example/caseload.git/internal/stress"
)

func checkSettings(i item) error {
	switch {
	case !slices.Contains(account.Zones(), i.text("time_zone")):
		return fmt.Errorf("%.60q is not a time zone", i["time_zone"])
	case i["day_starts_at"].(int64) > 23:
		return errors.New("day_starts_at is not an hour")
	case i["daily_minutes"].(int64) < 1 || i["daily_minutes"].(int64) > account.MaxDailyMinutes:
		return fmt.Errorf("daily_minutes is not from 1 to %d", account.MaxDailyMinutes)
	case !slices.Contains([]string{"sde2", "senior", "staff"}, i.text("target_level")):
		return fmt.Errorf("%.60q is not a target level", i["target_level"])
	}
	return nil
}

// checkSnapshot verifies the hash. That also protects other users, because a server caches parsed snapshots by hash alone.
func checkSnapshot(i item) error {
	if sum := sha256.Sum256(i["source"].([]byte)); hex.EncodeToString(sum[:]) != i.text("hash") {
		return errors.New("the stored case does not match its hash")
	}
	return nil
}

// checkImage takes the type and size from the image itself, and strips its metadata, as an upload does.
// The id is not compared with the content: an image that was stripped after its upload keeps its id, so that a merge does not add it twice.
func checkImage(i item) error {
	p, err := picture.Read(i["data"].([]byte))
	if err != nil {
		return fmt.Errorf("it is not a whole PNG, JPEG, GIF or WebP within %d MB", picture.MaxBytes>>20)
	}
	i["data"], i["media_type"], i["width"], i["height"] = p.Data, p.MediaType, p.Width, p.Height
	return nil
}

func checkRun(i item) error { return checkShape[stress.Report](i, "report") }

func checkDrill(i item) error { return checkShape[drill.Detail](i, "detail") }

func checkShape[T any](i item, field string) error {
	if _, err := as[T]([]byte(i.text(field)), "as Caseload writes it"); err != nil {
		return fmt.Errorf("%s %w", field, err)
	}
	return nil
}
