package awsread

import (
	"strings"
	"unicode"
)

// Bounds on what an answer can put on a user's screen.
const (
	maxText   = 1000
	maxIssues = 20
)

// Clean makes one line of a text from AWS, with nothing in it that a terminal would act on.
func Clean(text string) string { return clean(text) }

func clean[Text ~string](text Text) string {
	printable := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.IsPrint(r) {
			return r
		}
		return -1
	}, string(text))
	// Pulumi would read this as the start of a colour.
	printable = strings.ReplaceAll(printable, "<{%", "<{ %")
	line := []rune(strings.Join(strings.Fields(printable), " "))
	if len(line) > maxText {
		return string(line[:maxText-1]) + "…"
	}
	return string(line)
}

func value[T any](pointer *T) (zero T) {
	if pointer == nil {
		return zero
	}
	return *pointer
}

// convert maps a list of the SDK's.
func convert[From, To any](items []From, one func(From) To) (all []To) {
	for _, item := range items {
		all = append(all, one(item))
	}
	return all
}

func optional(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
