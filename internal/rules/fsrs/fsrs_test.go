package fsrs

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"testing"
)

// The histories were computed with ts-fsrs 5.4.2, without fuzz or short-term steps.
func TestReviewMatchesTheReferenceHistories(t *testing.T) {
	data, err := os.ReadFile("testdata/histories.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	histories := 0
	for line := range bytes.Lines(data) {
		histories++
		var history struct {
			Retention float64
			Reviews   []struct {
				Memory
				Day    int
				Rating Grade
				Days   int `json:"interval_days"`
			}
		}
		if err := json.Unmarshal(line, &history); err != nil || len(history.Reviews) == 0 {
			t.Fatalf("history %d is unreadable or empty: %v", histories, err)
		}
		var got Outcome
		last := 0
		for i, want := range history.Reviews {
			got, last = Review(got.Memory, want.Day-last, history.Retention)[want.Rating-1], want.Day
			if got.Days != want.Days || !(math.Abs(got.Stability/want.Stability-1) <= 1e-5) || !(math.Abs(got.Difficulty-want.Difficulty) <= 1e-6) {
				t.Errorf("history %d, review %d: got %+v, want %+v", histories, i+1, got, want)
				break
			}
		}
	}
	if histories != 150 {
		t.Errorf("read %d histories, want 150", histories)
	}
}

func TestRecall(t *testing.T) {
	for _, c := range []struct {
		stability float64
		days      int
		want      float64
	}{{10, 0, 1}, {10, 10, 0.9}, {10, -1, 1}, {0, 3, 0}} {
		if got := Recall(c.stability, c.days); !(math.Abs(got-c.want) < 1e-12) {
			t.Errorf("Recall(%v, %d) = %v, want %v", c.stability, c.days, got, c.want)
		}
	}
}
