package tfe_test

import (
	"testing"

	"terraform.local/plumbline/generated/providers"
	"terraform.local/plumbline/internal/acctest/arbitrary"
)

func TestGeneratedCodecsReadWhatTheyWrote(t *testing.T) {
	if arbitrary.CheckRoundTrips(t, providers.New("tfe").Resources, nil) < 250 {
		t.Error("most fields were never compared")
	}
}
