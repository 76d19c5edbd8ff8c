package backup

import (
	"strings"

	"caseload.example/caseload.git/internal/rules/session"
)

// progress is an SQL row value that orders two copies of a session. A graded copy is ahead of any ungraded one.
// An abandoned copy is ahead only of one that has revealed no more than it has.
func progress(row string) string {
	var graded, ungraded []string
	for _, phase := range session.Phases {
		if phase.Ungraded() {
			ungraded = append(ungraded, string(phase))
		} else {
			graded = append(graded, string(phase))
		}
	}
	return strings.NewReplacer("STATE", row+".state", "UNGRADED", strings.Join(append(ungraded, string(session.Abandoned)), ","), "GRADED", strings.Join(graded, ",")).Replace(`(
		coalesce(array_position('{GRADED}'::text[], STATE ->> 'phase'), 0),
		(STATE ->> 'revealed')::integer, coalesce((STATE ->> 'runs')::integer, 0), (STATE ->> 'arrows')::integer,
		coalesce(array_position('{UNGRADED}'::text[], STATE ->> 'phase'), 0),
		(STATE ->> 'asked')::boolean, (STATE -> 'clock' ->> 'changed_at')::timestamptz, STATE::text COLLATE "C")`)
}

// keepTexts returns a step that stores a query's rows (session_id, part, text, at) as kept texts, without duplicates.
func keepTexts(query string) step {
	return step{kept, `
		INSERT INTO kept_texts (user_id, session_id, id, part, text, kept_at)
		SELECT $1, session_id, ` + idFrom(`part || ' ' || text`) + `, part, text, at FROM (` + query + `) lost (session_id, part, text, at)
		WHERE text ~ '\S'
			AND NOT EXISTS (SELECT FROM kept_texts k WHERE k.user_id = $1 AND (k.session_id, k.part, k.text) = (lost.session_id, lost.part, lost.text))
			AND NOT EXISTS (SELECT FROM new_kept_texts k WHERE (k.session_id, k.part, k.text) = (lost.session_id, lost.part, lost.text))
		ON CONFLICT DO NOTHING`}
}

// mergeSessions first makes the temporary table shared, which later steps use too. It lists the sessions that are both in the backup
// and in the database. new_wins means that the backup's copy is further on, and level that the two states are equal.
var mergeSessions = []step{
	{uncounted, `SELECT FROM sessions WHERE user_id = $1 AND id IN (SELECT id FROM new_sessions) ORDER BY id FOR NO KEY UPDATE`},
	{uncounted, `
		CREATE TEMP TABLE shared ON COMMIT DROP AS
		SELECT n.id AS session_id, ` + progress("n") + ` > ` + progress("o") + ` AS new_wins, n.state = o.state AS level
		FROM new_sessions n JOIN sessions o ON o.user_id = $1 AND o.id = n.id`},
	keepTexts(`
		SELECT o.id, 'note.' || lost.key,
			'Another copy of this session marked this point: ' || replace(lost.value ->> 'mark', '_', ' ') || coalesce(E'\n' || (lost.value ->> 'evidence'), ''),
			(CASE WHEN new_wins THEN o.state ELSE n.state END -> 'clock' ->> 'changed_at')::timestamptz
		FROM shared JOIN new_sessions n ON n.id = session_id JOIN sessions o ON o.user_id = $1 AND o.id = n.id,
			jsonb_each(CASE WHEN new_wins THEN o.state ELSE n.state END -> 'marks') lost
		WHERE o.state -> 'marks' -> lost.key IS DISTINCT FROM n.state -> 'marks' -> lost.key`),
	{updated, `
		UPDATE sessions o SET (case_id, snapshot, twist, draw, state, overtime_from, result, stress, status) =
			(n.case_id, n.snapshot, n.twist, n.draw, n.state, n.overtime_from, n.result, n.stress, n.status)
		FROM shared JOIN new_sessions n ON n.id = session_id WHERE o.user_id = $1 AND o.id = n.id AND new_wins`},
}

const (
	sameAnswer = `o.user_id = $1 AND (o.session_id, o.part) = (n.session_id, n.part)`
	// A frozen answer of the copy that is further on wins, because that copy was graded on it. Otherwise the later save wins.
	newAnswerWins = `CASE
		WHEN new_wins AND n.frozen THEN true
		WHEN NOT new_wins AND NOT level AND o.frozen THEN false
		ELSE (coalesce(n.saved_at, '-infinity'), n.text COLLATE "C") > (coalesce(o.saved_at, '-infinity'), o.text) END`
)

var mergeAnswers = []step{
	{uncounted, `SELECT FROM answers JOIN shared USING (session_id) WHERE user_id = $1 AND NOT frozen FOR NO KEY UPDATE OF answers`},
	// Keep the losing text, unless it is a prefix of the winner and so only an earlier draft.
	keepTexts(`
		SELECT n.session_id, n.part, lost.text, coalesce(lost.at, s.started_at)
		FROM shared JOIN new_answers n USING (session_id) JOIN answers o ON ` + sameAnswer + ` JOIN new_sessions s ON s.id = n.session_id,
			LATERAL (SELECT ` + newAnswerWins + ` AS taken) choice,
			LATERAL (SELECT CASE WHEN taken THEN o.text ELSE n.text END AS text, CASE WHEN taken THEN o.saved_at ELSE n.saved_at END AS at) lost
		WHERE NOT (starts_with(o.text, lost.text) AND starts_with(n.text, lost.text))`),
	// The version goes up, so that a tab that has the old text open cannot save over the restored one.
	{updated, `
		UPDATE answers o SET text = n.text, in_time = n.in_time, saved_at = n.saved_at, version = greatest(o.version + 1, n.version)
		FROM shared JOIN new_answers n USING (session_id)
		WHERE ` + sameAnswer + ` AND (o.text, o.saved_at) IS DISTINCT FROM (n.text, n.saved_at) AND ` + newAnswerWins},
}

// The stress runs come from the copy that is further on, because its result counts them.
// The other copy's sheets become kept texts, unless they are only earlier runs of the same history.
var mergeRuns = []step{
	keepTexts(`
		WITH runs AS (
			SELECT session_id, number, sheet, ran_at, new_wins AS stays FROM shared JOIN new_stress_runs USING (session_id) WHERE NOT level
			UNION ALL
			SELECT session_id, number, sheet, ran_at, NOT new_wins FROM shared JOIN stress_runs USING (session_id) WHERE NOT level AND user_id = $1)
		SELECT session_id, CASE number WHEN 1 THEN '` + session.SheetPart + `' ELSE '` + session.CopyPart + `' END, sheet, ran_at FROM runs r
		WHERE NOT stays
			AND NOT EXISTS (SELECT FROM runs w WHERE w.stays AND (w.session_id, w.sheet) = (r.session_id, r.sheet))
			AND (r.number = 1 OR r.number >= (SELECT coalesce(max(number), 0) - 1 FROM runs w WHERE w.stays AND w.session_id = r.session_id))`),
	{uncounted, `
		WITH behind AS (DELETE FROM new_stress_runs n USING shared s WHERE s.session_id = n.session_id AND NOT new_wins)
		DELETE FROM stress_runs o USING shared s WHERE o.user_id = $1 AND s.session_id = o.session_id AND new_wins
			AND NOT EXISTS (SELECT FROM new_stress_runs n WHERE (n.session_id, n.number, n.sheet, n.ran_at) = (o.session_id, o.number, o.sheet, o.ran_at))`},
}
