package practice

// The first release recorded runs that had timed out, and usually left their timed_out column false.
// They are recognized when they are read, which covers both upgraded databases and restored backups.

// reportTimedOut is an SQL condition on a row of stress_runs. The second summary was also given to a search that ran out of room,
// but time can have been the cause only if no verdict follows it. It matches text, because JSON operators refuse a report with a NUL.
const reportTimedOut = `report::text ~ '"summary":\s*"(Not run: time ran out|The search ran out of time or room(?!.*"summary":))'`

// stressColumn selects the stress result of a row of sessions, with nothing on record if the first run timed out.
// It skips the large report if every prediction was checked, because then no verdict is unknown.
const stressColumn = `CASE WHEN stress IS NOT NULL AND EXISTS (
		SELECT FROM stress_runs r WHERE r.user_id = sessions.user_id AND r.session_id = sessions.id AND r.number = 1 AND (r.timed_out
			OR (stress ->> 'predictions')::integer < jsonb_array_length(state -> 'plan' -> 'requirements') AND ` + reportTimedOut + `))
	THEN stress || '{"first_timed_out": true, "on_record": false, "held_first": false, "failed": [], "predictions": 0, "predictions_right": 0}'
	ELSE stress END AS stress`
