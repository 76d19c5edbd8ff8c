package backup_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"testing"
	"time"

	"caseload.example/caseload.git/internal/must"
)

// BenchmarkBackup takes the usual history (50 graded sessions, 2,000 drill reviews, 5 photos of 2 MB) and ten times that.
func BenchmarkBackup(b *testing.B) {
	for _, times := range []int{1, 10} {
		d, path := newDevice(b), filepath.Join(b.TempDir(), "backup.json")
		d.grow(times)
		b.Run(fmt.Sprintf("export/x%d", times), func(b *testing.B) {
			measure(b, func() {
				file, err := os.Create(path)
				must.Do(b, err)
				defer file.Close()
				b.ReportMetric(float64(transfer(b, http.MethodGet, d.URL+"/api/v1/backup", nil, file))/1e6, "file-MB")
			})
		})
		// A preview does all of a restore's work, and leaves the database empty for the next round.
		empty := newDevice(b)
		b.Run(fmt.Sprintf("restore/x%d", times), func(b *testing.B) {
			measure(b, func() {
				file, err := os.Open(path)
				must.Do(b, err)
				transfer(b, http.MethodPost, empty.URL+"/api/v1/restore?preview=true", file, io.Discard)
			})
		})
	}
}

func transfer(b *testing.B, method, url string, body io.Reader, reply io.Writer) int64 {
	request, err := http.NewRequestWithContext(b.Context(), method, url, body)
	must.Do(b, err)
	response, err := http.DefaultClient.Do(request)
	must.Do(b, err)
	defer response.Body.Close()
	size, err := io.Copy(reply, response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		b.Fatal(response.Status, err)
	}
	return size
}

// measure also reports how far the live heap rose.
func measure(b *testing.B, work func()) {
	live := func() float64 {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		return float64(sample[0].Value.Uint64()) / 1e6
	}
	runtime.GC()
	runtime.GC() // empties the pools
	start, done, peak := live(), make(chan struct{}), make(chan float64)
	go func() {
		for most := start; ; most = max(most, live()) {
			select {
			case <-done:
				peak <- most
				return
			case <-time.After(time.Millisecond):
			}
		}
	}()
	for b.Loop() {
		work()
	}
	close(done)
	b.ReportMetric(<-peak-start, "peak-heap-MB")
}

func (d device) grow(times int) {
	d.restore(fixture(d.tb, "version1.json"))
	d.DB.MustExec(`
		WITH copies AS (SELECT gen_random_uuid() AS copy, id AS session_id, n FROM sessions, generate_series(1, $1) n WHERE phase = 'done'),
		s AS (INSERT INTO sessions (user_id, id, case_id, title, snapshot, twist, draw, unseen, started_at, state, result, stress, status)
			SELECT user_id, copy, case_id, title, snapshot, twist, draw, false, started_at - n * interval '1 day', state, result, stress, status
			FROM copies JOIN sessions ON id = session_id),
		a AS (INSERT INTO answers SELECT user_id, copy, part, text, version, frozen, in_time, saved_at FROM copies JOIN answers USING (session_id))
		INSERT INTO stress_runs SELECT user_id, copy, number, sheet, report, timed_out, ran_at FROM copies JOIN stress_runs USING (session_id)`, 50*times)
	d.DB.MustExec(`
		INSERT INTO drill_log (user_id, id, ref, position, action, day, grade, logged_at)
		SELECT user_id, gen_random_uuid(), ref, position + n, 'grade', day + n, 1 + n % 3, logged_at
		FROM drill_log, generate_series(1, $1 / (SELECT count(*) FROM drill_log)::integer) n`, 2000*times)
	for range 5 * times {
		noise, photo := image.NewGray(image.Rect(0, 0, 2000, 1000)), bytes.Buffer{}
		rand.Read(noise.Pix)
		must.Do(d.tb, (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&photo, noise))
		d.api("POST "+d.begin()+"/images", photo.String())
	}
	d.DB.MustExec(`ANALYZE`)
}
