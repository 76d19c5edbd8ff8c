package app_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"caseload.example/caseload.git/internal/content/catalog"
)

const (
	drillsMade  = "drills made" // the event for what no session shows, and the debrief turns into drills
	phraseWords = 6
)

// plainRun matches words that HTML, Markdown and JSON all write alike, so a text is found in whatever form it is served.
var plainRun = regexp.MustCompile(`[A-Za-z0-9]+(?:[,.:]? [A-Za-z0-9]+)*`)

// secret is one text of a case, known by phrases that nothing shown before it has.
type secret struct {
	name    string
	phrases []string
}

type secrets struct {
	total, unsearchable int

	hidden  map[string][]secret // by the event that reveals them
	owner   map[string]string   // of each hidden phrase
	earlier strings.Builder
}

// secretsOf lists a case's texts in the order in which a session shows them.
func secretsOf(v *catalog.Variant, questions []catalog.InterviewQuestion) *secrets {
	s := &secrets{hidden: map[string][]secret{}, owner: map[string]string{}}
	for _, q := range questions {
		s.earlier.WriteString(q.Question.Markdown + "\n") // public, and a follow-up may ask the same
	}
	s.earlier.WriteString(v.Summary + "\n" + v.Prompt.Markdown + "\n")
	for _, e := range v.Estimates {
		s.earlier.WriteString(e.Label + "\n")
	}
	if v.Twist != nil {
		s.earlier.WriteString(v.Twist.Statement.Markdown + "\n")
	}
	if v.Stress != nil {
		s.earlier.WriteString(shownOnSheet(v.Stress.Brief) + "\n")
	}
	for _, q := range v.Questions {
		s.add("ask", "the fact "+q.ID, q.Question, q.Answer)
	}
	n := 0
	for _, dive := range v.Dives {
		for _, step := range dive.Steps {
			s.add(fmt.Sprint("reveal ", n), "the probe "+step.ID, step.Probe)
			n++
			s.add(fmt.Sprint("hint ", n), "the hint of "+step.ID, step.Hint)
			s.add(fmt.Sprint("reveal ", n), "the answer to "+step.ID, step.Answer)
		}
		s.add(fmt.Sprint("reveal ", n), "the signal of "+dive.ID, dive.Signal.SDE2, dive.Signal.Senior, dive.Signal.Staff)
	}
	if v.Stress != nil {
		s.addStress(v.Stress)
	}
	s.add("compare", "the reference", v.Functional, v.NonFunctional, v.OutOfScope, v.Topics, v.StrongAnswer.SDE2, v.StrongAnswer.Senior, v.StrongAnswer.Staff)
	if v.Twist != nil {
		s.add("compare", "what the twist changes", v.Twist.WhatChanges)
	}
	for _, e := range v.Estimates {
		s.add("compare", "the working of "+e.ID, e.Working, e.Decides)
	}
	for _, f := range v.Failures {
		s.add("compare", "the failure "+f.ID, f.UsersSee, f.NoticedBy, f.Recovery)
	}
	for _, q := range v.FollowUps {
		s.add("compare", "the follow-up "+q.ID, q.Question, q.Answer)
	}
	event := "compare"
	for i, arrow := range v.Arrows {
		s.add(event, "the question before "+arrow.ID, arrow.Ask)
		event = fmt.Sprint("arrow ", i+1)
		s.add(event, "the caption of "+arrow.ID, arrow.Caption)
	}
	s.add(event, "the architecture", v.Architecture)
	for _, point := range v.Points {
		s.add("grade", "the point "+point.ID, point.Text)
	}
	for _, point := range v.Points {
		s.add(drillsMade, "the drill of "+point.ID, point.DrillQuestion, point.DrillAnswer)
	}
	return s
}

// add hides texts until an event. A text with no run of phraseWords of its own is known by a shorter one.
func (s *secrets) add(event, name string, texts ...catalog.Text) {
	for _, text := range texts {
		found := secret{name: name}
		for words := phraseWords; words >= 3 && len(found.phrases) == 0; words-- {
			for _, run := range plainRun.FindAllString(text.Markdown, -1) {
				for chunk := range slices.Chunk(strings.Split(run, " "), words) {
					phrase := strings.Join(chunk, " ")
					if len(chunk) == words && len(found.phrases) < 3 && strings.Contains(string(text.HTML), phrase) && !strings.Contains(s.earlier.String(), phrase) {
						found.phrases = append(found.phrases, phrase)
						s.owner[phrase] = name
					}
				}
			}
		}
		s.earlier.WriteString(text.Markdown + "\n")
		// A few texts, such as a working that is all numbers, have no words of their own.
		if s.total++; len(found.phrases) == 0 {
			s.unsearchable++
			continue
		}
		s.hidden[event] = append(s.hidden[event], found)
	}
}

func (s *secrets) reveal(event string) []secret {
	revealed := s.hidden[event]
	delete(s.hidden, event)
	for _, one := range revealed {
		for _, phrase := range one.phrases {
			delete(s.owner, phrase)
		}
	}
	return revealed
}

// find returns a hidden text that is in body, and the phrase that shows it.
func (s *secrets) find(body string) (name, phrase string) {
	for phrase, name := range s.owner {
		if strings.Contains(body, phrase) {
			return name, phrase
		}
	}
	return "", ""
}

// notIn returns the secrets that the search would not find in bodies, which includes any without a phrase.
func notIn(list []secret, bodies []string) []secret {
	return slices.DeleteFunc(slices.Clone(list), func(one secret) bool {
		return slices.ContainsFunc(bodies, func(body string) bool {
			return len(one.phrases) > 0 && !slices.ContainsFunc(one.phrases, func(phrase string) bool { return !strings.Contains(body, phrase) })
		})
	})
}
